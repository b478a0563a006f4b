#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;

namespace Ponder.Engine
{
    /// <summary>
    /// Has some agents choose at once, on several threads, and then take up their choices in turn on the game's.
    /// Each chooses from its own state and with its own random stream, so the result does not depend on the
    /// threads.
    /// </summary>
    internal sealed class ThinkBatch
    {
        private const int Chunk = 4;
        private readonly BrainCore brain;
        private readonly Action<Action> executor;
        private readonly long allowance;
        private readonly Action<AgentCore> thinkInTurn;
        private readonly Worker[] workers;
        private readonly List<Slot> slots = new();
        private int untaken;
        private int unfinished;
        private int size;
        private long seed;

        /// <summary>Takes the work that one agent may do before it is left to the game's thread.</summary>
        public ThinkBatch(
            BrainCore brain, Action<Action> executor, int threads, long allowance, Action<AgentCore> thinkInTurn)
        {
            (this.brain, this.executor, this.allowance, this.thinkInTurn) = (brain, executor, allowance, thinkInTurn);
            workers = Enumerable.Range(0, threads).Select(_ => new Worker(this)).ToArray();
        }

        /// <summary>Returns how many it now has.</summary>
        public int Add(AgentCore agent)
        {
            if (size == slots.Count)
            {
                slots.Add(new Slot());
            }

            agent.NoticeRemovals();
            if (agent.Runner.MayHaveLostPick || agent.Runner.IsOrphaned())
            {
                agent.Settle();
            }

            Slot slot = slots[size];
            slot.Agent = agent;
            slot.Context = null;
            slot.Work = 0;
            return ++size;
        }

        /// <summary>Has all that were added think, and returns the work of their choices.</summary>
        public long Run()
        {
            int count = size;
            size = 0;
            if (count == 0)
            {
                return 0;
            }

            seed = brain.Random.Next(48);
            Interlocked.Exchange(ref unfinished, count);
            Interlocked.Exchange(ref untaken, count);
            try
            {
                for (int i = 1; i < workers.Length && i * Chunk < count; i++)
                {
                    if (Interlocked.Exchange(ref workers[i].Scheduled, 1) == 0)
                    {
                        executor(workers[i].Run);
                    }
                }
            }
            finally
            {
                workers[0].Run();
                while (Volatile.Read(ref unfinished) > 0)
                {
                    Thread.Yield();
                }
            }
            long work = 0;
            for (int i = 0; i < count; i++)
            {
                work += slots[i].Work;
                Finish(slots[i]);
            }
            return work;
        }

        /// <summary>Returns the end of the next chunk, counting down, or 0 if none is left.</summary>
        private int TakeChunk()
        {
            int end = Volatile.Read(ref untaken);
            while (end > 0 && Interlocked.CompareExchange(ref untaken, Math.Max(0, end - Chunk), end) != end)
            {
                end = Volatile.Read(ref untaken);
            }

            return end;
        }

        private void Finish(Slot slot)
        {
            AgentCore agent = slot.Agent;
            slot.Choice.Report(agent);
            agent.NoticeRemovals();
            bool stands = slot.Context == agent.Perception.Context
                && slot.Version == agent.Board.Version
                && slot.Goal == agent.Active.Goal
                && slot.Runs == agent.Timers.Runs
                && agent.IsFreeToChoose;
            agent.ThinkDeferred &= !stands;
            if (!stands || (slot.Switches && !agent.TakeUp(slot.Choice)))
            {
                thinkInTurn(agent);
            }
        }

        /// <summary>One agent's think, and the state that it was made from.</summary>
        private sealed class Slot
        {
            public readonly GoalChoice Choice = new();
            public AgentCore Agent = null!;

            /// <summary>Null if it has not chosen.</summary>
            public ScoringContext? Context;
            public CompiledTask? Goal;
            public long Runs;
            public long Version;
            public long Work;
            public bool Switches;
        }

        /// <summary>
        /// What one thread chooses with. It may start late, and then helps with whichever batch is open.
        /// </summary>
        private sealed class Worker
        {
            public readonly Action Run;
            public int Scheduled;

            private readonly ThinkBatch batch;
            private readonly Budget budget = new();
            private readonly RandomSource random = new(0);
            private ViewPool views = new();
            private GoalSelector? selector;

            public Worker(ThinkBatch batch)
            {
                this.batch = batch;
                Run = ChooseAll;
            }

            private void ChooseAll()
            {
                try
                {
                    for (int end = batch.TakeChunk(); end > 0; end = batch.TakeChunk())
                    {
                        int start = Math.Max(0, end - Chunk);
                        try
                        {
                            for (int i = start; i < end; i++)
                            {
                                Choose(batch.slots[i], i);
                            }
                        }
                        finally
                        {
                            Interlocked.Add(ref batch.unfinished, start - end);
                        }
                    }
                }
                finally
                {
                    Volatile.Write(ref Scheduled, 0);
                }
            }

            private void Choose(Slot slot, int position)
            {
                AgentCore agent = slot.Agent;
                if (!agent.IsFreeToChoose)
                {
                    return;
                }

                if (selector?.Design != agent.Design)
                {
                    selector = new GoalSelector(agent.Design);
                    views = new ViewPool();
                }
                long before = budget.Spent;
                random.Seed(batch.seed + position);
                selector.Choice = slot.Choice;
                agent.HeldEvents = slot.Choice.Notes;
                agent.Busy = true;
                try
                {
                    agent.Perception.Refresh(views);
                    bool chosen = selector.Begin(agent, random).Run(budget.Allow(batch.allowance));
                    agent.Perception.Targets.Release(slot.Choice);
                    slot.Context = chosen ? agent.Perception.Context : null;
                }
                finally
                {
                    agent.Busy = false;
                    agent.HeldEvents = null;
                }
                slot.Switches = selector.Switches;
                slot.Goal = agent.Active.Goal;
                slot.Runs = agent.Timers.Runs;
                slot.Version = agent.Board.Version;
                slot.Work = 1 + budget.Spent - before;
            }
        }
    }
}
