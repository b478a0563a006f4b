#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Ponder.Engine;

namespace Ponder.Trace
{
    /// <summary>
    /// The mock game of a trace. It registers every action and predicate of its design, and logs the calls to its
    /// actions.
    /// </summary>
    internal sealed class TracedGame : AgentAction<Subject>, IResolver<Subject>
    {
        private readonly List<string> calls = new();
        private (string Name, byte[] Bytes) program;
        private Scheduler? scheduler;
        private long work;
        private Dictionary<string, Outcome> outcomes = new();

        public TracedGame((string Name, byte[] Bytes) first)
        {
            program = first;
            Load();
        }

        public TracedAnswers Answers { get; } = new();

        public Brain<Subject> Brain { get; private set; } = null!;

        public CompiledDesign Design => Brain.Core.Design.Tables;

        /// <summary>Has a scheduler run each frame with that much work. With 0 every agent thinks to the end.</summary>
        public void LimitWork(long perFrame)
        {
            work = perFrame;
            scheduler = perFrame == 0 ? null : Scheduler.ByWork(Brain, perFrame, 1);
        }

        public byte[] Save()
        {
            using var bytes = new MemoryStream();
            Brain.Save(bytes);
            Answers.Save(bytes);
            return bytes.ToArray();
        }

        /// <summary>Loads the present program into a new brain, and restores that.</summary>
        public void Restore(byte[] save)
        {
            Load();
            LimitWork(work);
            using var bytes = new MemoryStream(save);
            Brain.Restore(bytes, this);
            Answers.Restore(bytes);
        }

        public void Swap((string Name, byte[] Bytes) next)
        {
            Register(new LoadedDesign(next.Name, next.Bytes).Tables);
            Brain.Swap(next.Bytes, next.Name);
            program = next;
        }

        public void Set(Knowledge owner, Subject subject, CompiledInput input, double[] numbers)
        {
            string name = input.Name;
            double first = numbers[0];
            switch (input.Type)
            {
                case InputType.Predicate:
                    Answers.Put(subject, name, first);
                    break;
                case InputType.Number:
                    owner.Set(Brain.Bind(InputName.Number(name)), first);
                    break;
                case InputType.Choice when double.IsNaN(first):
                    owner.SetUnknown(Brain.Bind(InputName.Choice(name)));
                    break;
                case InputType.Choice:
                    owner.Set(Brain.Bind(InputName.Choice(name)), input.Options[(int)first]);
                    break;
                case InputType.Boolean when double.IsNaN(first):
                    owner.SetUnknown(Brain.Bind(InputName.Flag(name)));
                    break;
                case InputType.Boolean:
                    owner.Set(Brain.Bind(InputName.Flag(name)), first == 1);
                    break;
                case InputType.Vector when input.Width == 2:
                    owner.Set(Brain.Bind(InputName.Vector2(name)), first, numbers[1]);
                    break;
                default:
                    owner.Set(Brain.Bind(InputName.Vector3(name)), first, numbers[1], numbers[2]);
                    break;
            }
        }

        /// <summary>Plays a frame in which the actions of some agents end, and returns its line of the trace.</summary>
        public string Frame(double seconds, Dictionary<string, Outcome> ends)
        {
            outcomes = ends;
            Agent[] agents = Brain.Agents.ToArray();
            if (scheduler != null)
            {
                scheduler.Update(seconds);
            }
            else
            {
                Array.ForEach(agents, agent => agent.Think());
                Array.ForEach(agents, agent => agent.Step(seconds));
            }
            var goals = agents.ToDictionary(
                agent => agent.Id,
                agent => (object?)(agent.CurrentGoal is { } goal ? goal + Suffix(agent.CurrentTarget) : null));
            string line = Json.Write(Json.Object(("calls", calls), ("goals", goals)));
            calls.Clear();
            return line;
        }

        public override void Start(Run<Subject> run) => calls.Add(Call(run, "start"));

        public override Outcome Step(Run<Subject> run)
        {
            calls.Add(Call(run, "step"));
            return run.IsDuring ? Outcome.Running : outcomes.GetValueOrDefault(run.Agent.Id);
        }

        public override void Stop(Run<Subject> run, Outcome outcome) =>
            calls.Add($"{Call(run, "stop")} {outcome.ToString().ToLowerInvariant()}");

        public Subject FindCharacter(string agentId) => new(agentId, null);

        public object FindTarget(string? agentId, string id, string kind) =>
            new Subject(agentId ?? TracedAnswers.Everyone, id);

        private static string Call(Run<Subject> run, string method) =>
            $"{run.Agent.Id} {method} {run.Task}{Suffix(run.Target)}";

        private static string Suffix(Target? target) => target == null ? "" : " " + target.Id;

        private void Load()
        {
            Brain = new Brain<Subject>(program.Bytes, program.Name);
            Brain.Seed(1);
            Register(Design);
        }

        private void Register(CompiledDesign next)
        {
            CallbackRegistry known = Brain.Core.Callbacks;
            foreach (CompiledTask task in next.Tasks.Where(task => !known.HasAction(Names.Key(task.Action))))
            {
                Brain.AddAction(task.Action, this);
            }

            foreach (CompiledInput input in
                next.Inputs.Where(
                    input =>
                        input.Type == InputType.Predicate
                            && !known.Askable.Any(asked => asked.Key == Names.Key(input.Name))))
            {
                if (input.OfTarget)
                {
                    Brain.AddPredicate<Subject>(input.Name, (_, target) => Answer(target, input));
                }
                else
                {
                    Brain.AddPredicate(input.Name, self => Answer(self, input));
                }
            }
        }

        private bool? Answer(Subject subject, CompiledInput registered)
        {
            double answer = Answers.Get(subject, Design.Input(registered.Name) ?? registered);
            return double.IsNaN(answer) ? null : answer == 1;
        }
    }
}
