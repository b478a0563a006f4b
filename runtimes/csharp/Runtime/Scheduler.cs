#nullable enable

using System;
using System.Diagnostics;
using Ponder.Engine;

namespace Ponder
{
    /// <summary>
    /// Runs all of a brain's agents from one call a frame. All step, but they take turns to think, so a crowd costs
    /// slower reactions and not a slower game. By time or by work, a hard search pauses and goes on in a later
    /// frame.
    /// </summary>
    public sealed class Scheduler
    {
        private readonly ThinkScheduler core;

        private Scheduler(Brain brain, int thinks, long perFrame, Func<long>? clock)
        {
            core = new ThinkScheduler(
                brain.Core,
                thinks,
                perFrame >= 0 ? perFrame : throw new ArgumentException("the budget cannot be negative"),
                clock);
        }

        /// <summary>
        /// Whether each agent whose goal ends thinks soon, so that a crowd which seldom thinks does not stand idle.
        /// </summary>
        public bool IdleFirst
        {
            get => core.Brain.Roster.IdleFirst;
            set => core.Brain.Roster.IdleFirst = value;
        }

        /// <summary>Lets agents think until that much of the frame is spent.</summary>
        public static Scheduler ByTime(Brain brain, TimeSpan budget) =>
            new(
                brain,
                0,
                (long)Math.Min(budget.TotalSeconds * Stopwatch.Frequency, long.MaxValue / 2),
                Stopwatch.GetTimestamp);

        /// <summary>
        /// Lets agents think until that much work is done, and seeds the brain, so that a run repeats on any machine.
        /// </summary>
        public static Scheduler ByWork(Brain brain, long workPerFrame, long seed)
        {
            brain.Seed(seed);
            return new Scheduler(brain, 0, workPerFrame, null);
        }

        /// <summary>Lets that many agents think to the end in each frame, and seeds the brain.</summary>
        public static Scheduler ByCount(Brain brain, int thinksPerFrame, long seed)
        {
            if (thinksPerFrame < 1)
            {
                throw new ArgumentOutOfRangeException(nameof(thinksPerFrame), thinksPerFrame, "It must be 1 or more.");
            }

            brain.Seed(seed);
            return new Scheduler(brain, thinksPerFrame, 0, null);
        }

        /// <summary>
        /// Has agents score and plan on that many threads: the game's, and the rest through the executor. The result is
        /// the same for any number. Predicates, sensors and the source of nearby targets are called on all of them.
        /// </summary>
        public void UseThreads(int threads, Action<Action> executor) =>
            core.UseThreads(
                executor,
                threads >= 1
                    ? threads
                    : throw new ArgumentOutOfRangeException(nameof(threads), threads, "It must be 1 or more."));

        /// <summary>Runs one frame of that many game seconds: some agents think, and then all step.</summary>
        public void Update(double deltaTime) => core.Update(deltaTime);

        /// <summary>Does only this frame's thinking, and returns how many thought.</summary>
        public int Think() => core.Think();
    }
}
