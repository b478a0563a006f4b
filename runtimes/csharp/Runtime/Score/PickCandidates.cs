#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// The candidates of one pick: best first, and in the order of the targets among equals. Its memory is reused.
    /// </summary>
    internal sealed class PickCandidates
    {
        private readonly List<(Blackboard Target, double Score, int Position)> best = new();

        /// <summary>
        /// The targets that the game has yet to be asked about: the bits of a bound, and then the position.
        /// </summary>
        private readonly List<long> unresolved = new();

        public int Count => best.Count;

        public Blackboard this[int rank] => best[rank].Target;

        public static bool IsOpenTo(CompiledPick pick, Blackboard target) =>
            pick.Takes(target.Kind) && !target.IsGone && !(pick.Claims && target.IsTaken);

        /// <summary>Scores an agent's targets for a task that has a pick, and keeps the best.</summary>
        public void Find(CompiledTask task, CompiledProfile profile, Blackboard own, Blackboard? goalTarget)
        {
            CompiledPick pick = task.Pick!;
            Branch group = profile.PickScore(task);
            best.Clear();
            unresolved.Clear();
            for (int i = 0; i < own.Targets.Count; i++)
            {
                Blackboard target = own.Targets[i];
                if (!IsOpenTo(pick, target))
                {
                    continue;
                }

                int guesses = own.Guesses;
                double floor = Floor(pick);
                double score = own.Asks
                    ? TermScoring.Bound(group, floor, own, target, goalTarget)
                    : TermScoring.ScoreUnlessBelow(group, floor, own, target, goalTarget);
                if (score > floor && own.Guesses == guesses)
                {
                    Insert(target, i, score, pick.Most);
                }
                else if (score > floor)
                {
                    unresolved.Add(((BitConverter.SingleToInt32Bits((float)score) + 1L) << 32) + (int.MaxValue - i));
                }
            }
            unresolved.Sort();
            while (unresolved.Count > 0 && BitConverter.Int32BitsToSingle((int)(unresolved[^1] >> 32)) > Floor(pick))
            {
                int i = int.MaxValue - (int)unresolved.Pop();
                Blackboard target = own.Targets[i];
                if (Count < pick.Most || Precedes(TermScoring.Bound(group, 0, own, target, goalTarget), i, Count - 1))
                {
                    double score = TermScoring.ScoreUnlessBelow(group, Floor(pick), own, target, goalTarget);
                    if (score > 0)
                    {
                        Insert(target, i, score, pick.Most);
                    }
                }
            }
        }

        /// <summary>
        /// Returns a score that is sure not to be kept. One that ties with the last may still come before it.
        /// </summary>
        private double Floor(CompiledPick pick) => Count < pick.Most ? 0 : Math.Max(0, best[^1].Score - 1e-8);

        private bool Precedes(double score, int position, int rank)
        {
            int order = RankOrder.CompareScores(score, best[rank].Score);
            return order < 0 || (order == 0 && position < best[rank].Position);
        }

        private void Insert(Blackboard target, int position, double score, int most)
        {
            int rank = Count;
            while (rank > 0 && Precedes(score, position, rank - 1))
            {
                rank--;
            }

            best.Insert(rank, (target, score, position));
            best.Truncate(Math.Min(Count, most));
        }
    }
}
