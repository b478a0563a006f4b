#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>Shares out each frame's thinking among a brain's agents, and steps them all.</summary>
    internal sealed class ThinkScheduler
    {
        private const int MaxCountedBatch = 2048;

        /// <summary>A budget is looked at only between batches.</summary>
        private const int MaxBudgetedBatch = 64;

        public readonly BrainCore Brain;

        private readonly int maxThinks;
        private readonly long perFrame;
        private readonly Budget budget = new();
        private readonly Func<long> meter;
        private ThinkBatch? batch;
        private long began;
        private int thinks;

        /// <summary>
        /// With no count of thinks it goes by an amount for each frame: of the clock's ticks, or else of work.
        /// </summary>
        public ThinkScheduler(BrainCore brain, int maxThinks, long perFrame, Func<long>? clock)
        {
            Brain = brain;
            this.maxThinks = maxThinks;
            this.perFrame = perFrame;
            meter = clock ?? (() => budget.Spent);
        }

        public void UseThreads(Action<Action> executor, int threads) =>
            batch = new ThinkBatch(
                Brain,
                executor,
                threads,
                maxThinks > 0 ? long.MaxValue : PlanSearch.MinWork,
                agent => Think(agent, perFrame));

        public void Update(double dt)
        {
            AgentCore.RequireDuration(dt);
            Think();
            double end = Brain.Time + dt;
            foreach (AgentCore agent in Brain.Roster.All)
            {
                agent.Step(dt);
            }

            Brain.Time = Math.Max(Brain.Time, end);
        }

        /// <summary>
        /// Paused searches and new thinks have half of the frame each, and either may use what the other leaves.
        /// </summary>
        public int Think()
        {
            PausedAgents paused = Brain.Paused;
            paused.Pausing = maxThinks == 0;
            Brain.Roster.Round++;
            thinks = 0;
            began = meter();
            int resumable = paused.Pausing ? paused.Placed.Count : 0;
            long first = resumable == 0 ? perFrame : perFrame / 2;
            int early = TakeEarlyTurns(first - first / 4);
            TakeTurns(first);
            for (int i = 0; i < resumable && paused.Placed.Count > 0 && (i == 0 || IsWithin(perFrame)); i++)
            {
                Think(paused.Next(), perFrame);
                thinks++;
            }
            if (resumable > 0 && IsWithin(perFrame))
            {
                TakeTurns(perFrame);
            }

            paused.PassOnPlaces();
            return early + thinks;
        }

        /// <summary>
        /// Lets those think that have asked to, and returns how many did. They do not count against a count of thinks.
        /// </summary>
        private int TakeEarlyTurns(long share)
        {
            AgentRoster roster = Brain.Roster;
            int count = 0;
            for (int left = roster.Soon.Count;
                left > 0 && roster.Soon.Count > 0 && (count == 0 || IsWithin(share));
                left--)
            {
                AgentCore agent = roster.Soon.Dequeue();
                agent.Soon = false;
                if (MayThink(agent))
                {
                    agent.EarlyRound = roster.Round;
                    Begin(agent, share);
                    count++;
                }
            }
            FinishBatch();
            return count;
        }

        private void TakeTurns(long share)
        {
            while (Brain.Roster.NextInRound() is { } agent)
            {
                if (MayThink(agent))
                {
                    Begin(agent, share);
                    thinks++;
                    if (!IsWithin(share))
                    {
                        break;
                    }
                }
            }

            FinishBatch();
        }

        private bool MayThink(AgentCore agent) =>
            agent.EarlyRound != Brain.Roster.Round
                && (maxThinks > 0 || agent.PauseState is PauseState.None or PauseState.Waiting);

        private void Begin(AgentCore agent, long share)
        {
            if (batch == null)
            {
                Think(agent, share);
            }
            else if (batch.Add(agent) == (maxThinks > 0 ? MaxCountedBatch : MaxBudgetedBatch))
            {
                FinishBatch();
            }
        }

        private void FinishBatch() => budget.Spend(batch?.Run() ?? 0);

        private void Think(AgentCore agent, long share)
        {
            budget.Spend(1);
            agent.Think(maxThinks > 0 ? Brain.Unlimited : budget.AllowUntil(meter, began + share));
        }

        private bool IsWithin(long share) => maxThinks > 0 ? thinks < maxThinks : meter() - began < share;
    }
}
