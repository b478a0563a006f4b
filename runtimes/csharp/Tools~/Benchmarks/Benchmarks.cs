#nullable enable

using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using Ponder.Engine;

namespace Ponder.Benchmarks
{
    /// <summary>
    /// Prints the seconds that a decision, the ladder and a plain decomposer of the ladder take. It takes the two
    /// programs.
    /// </summary>
    internal static class Benchmarks
    {
        private const int States = 1024;

        private static void Main(string[] args)
        {
            foreach (Action work in
                new[]
                {
                    Decision(File.ReadAllBytes(args[0])),
                    Ladder(File.ReadAllBytes(args[1])),
                    PlainDecomposer.Ladder()
                })
            {
                Console.WriteLine(Seconds(work).ToString("R", CultureInfo.InvariantCulture));
            }
        }

        private static Action Decision(byte[] program)
        {
            CompiledDesign design = ProgramReader.Read(program).Design;
            var context = new ScoringContext(
                design.AllGoals, Blackboard.OfAgent(design, CompiledProfile.None), new NoCooldowns());
            var random = new Random(2);
            var winner = new Candidate();
            int turn = 0;
            double[][] states = Enumerable.Range(0, States)
                .Select(_ => design.OwnDefaults.Select(_ => 100 * random.NextDouble()).ToArray())
                .ToArray();
            return Decide;

            void Decide()
            {
                double[] state = states[turn = (turn + 1) % States];
                for (int slot = 0; slot < state.Length; slot++)
                {
                    context.Own[slot] = state[slot];
                }

                if (!GoalScoring.Decide(context, winner))
                {
                    throw new InvalidOperationException("no goal wins");
                }
            }
        }

        private static Action Ladder(byte[] program)
        {
            var brain = new Brain<int>(program);
            brain.AddAction("Work", _ => Outcome.Success);
            Handle<bool> keen = brain.Bind(InputName.Flag("keen"));
            Agent<int> agent = brain.Spawn("climber", 0);
            agent.Set(keen, true);
            agent.Think();
            return agent.RemainingSteps.Count() == PlainDecomposer.Rungs
                ? TakeUpAndDrop
                : throw new InvalidOperationException("the ladder has no plan");

            void TakeUpAndDrop()
            {
                agent.Set(keen, true);
                agent.Think();
                agent.Set(keen, false);
                agent.Think();
            }
        }

        /// <summary>Returns the median of five rounds, after as many to warm up.</summary>
        private static double Seconds(Action work) =>
            Enumerable.Range(0, 10).Select(_ => Round(work)).ToArray().Skip(5).OrderBy(time => time).ElementAt(2);

        private static double Round(Action work)
        {
            var clock = Stopwatch.StartNew();
            long calls = 0;
            for (; clock.ElapsedMilliseconds < 500; calls += 1000)
            {
                for (int i = 0; i < 1000; i++)
                {
                    work();
                }
            }

            return clock.Elapsed.TotalSeconds / calls;
        }

        private sealed class NoCooldowns : ICooldowns
        {
            public bool IsCooling(int task, Blackboard? target) => false;
        }
    }
}
