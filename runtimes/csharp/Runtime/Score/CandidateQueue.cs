#nullable enable

using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// The rows of a ranking that can win, best first. One that depends on a predicate or a sensor waits at the
    /// most that it can score, and the game is asked only when it comes to the top.
    /// </summary>
    internal sealed class CandidateQueue
    {
        public readonly Heap<Candidate> Waiting = new();

        private readonly List<Candidate> room = new();

        /// <summary>Finds the first row, and forgets the others.</summary>
        public bool Decide(ScoringContext context, Candidate winner)
        {
            if (!context.Own.Asks)
            {
                return GoalScoring.Decide(context, winner);
            }

            winner.Clear();
            Waiting.Clear();
            foreach (CompiledGoal goal in context.Profile.BestFirst)
            {
                for (int row = context.RowOf(goal, 0); row >= 0; row = context.RowOf(goal, row + 1))
                {
                    Candidate candidate = Spare();
                    GoalScoring.Compete(goal, context, row, winner.FloorFor(goal.Priority), true, candidate);
                    if (candidate.IsEmpty || candidate.CompareTo(winner) > 0)
                    {
                        continue;
                    }

                    if (candidate.IsExact)
                    {
                        winner.Copy(candidate);
                    }
                    else
                    {
                        Waiting.Add(candidate);
                    }
                }
            }

            for (Candidate? next = Waiting.Poll(); next != null && next.CompareTo(winner) < 0; next = Waiting.Poll())
            {
                if (next.Resolve(context) && next.CompareTo(winner) < 0)
                {
                    winner.Copy(next);
                }
            }

            return !winner.IsEmpty;
        }

        /// <summary>Scores every row afresh. The candidates that it gave out before are overwritten.</summary>
        public void Fill(ScoringContext context)
        {
            Waiting.Clear();
            foreach (CompiledGoal goal in context.Profile.Goals)
            {
                for (int row = context.RowOf(goal, 0); row >= 0; row = context.RowOf(goal, row + 1))
                {
                    Candidate candidate = Spare();
                    GoalScoring.Compete(goal, context, row, 0, context.Own.Asks, candidate);
                    if (!candidate.IsEmpty)
                    {
                        Waiting.Add(candidate);
                    }
                }
            }
        }

        /// <summary>Returns the best that is left, with its exact score, or null.</summary>
        public Candidate? Poll(ScoringContext context)
        {
            Candidate? best = Waiting.Poll();
            for (; best != null && !best.IsExact; best = Waiting.Poll())
            {
                if (best.Resolve(context))
                {
                    Waiting.Add(best);
                }
            }

            return best;
        }

        private Candidate Spare()
        {
            if (Waiting.Count == room.Count)
            {
                room.Add(new Candidate());
            }

            Candidate candidate = room[Waiting.Count];
            candidate.Clear();
            return candidate;
        }
    }
}
