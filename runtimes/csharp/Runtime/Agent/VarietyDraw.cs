#nullable enable

using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// Draws, by score, among the best row that has a plan and those close behind it. A row whose score is only a
    /// bound is drawn by that, and then kept in proportion to its real score. That gives the same odds, and asks
    /// the game about few rows.
    /// </summary>
    internal sealed class VarietyDraw
    {
        public readonly List<Candidate> Rows = new();

        public void Fill(Candidate best, CandidateQueue ranking, double variety)
        {
            Rows.Clear();
            while (ranking.Waiting.Poll() is { } next && IsClose(next, best, variety))
            {
                Rows.Add(next);
            }
        }

        /// <summary>Returns the row that is drawn, which it then forgets, or null for the best.</summary>
        public Candidate? Draw(Candidate best, ScoringContext context, RandomSource random)
        {
            while (true)
            {
                double total = best.Score;
                int pick = -1;
                for (int i = 0; i < Rows.Count; i++)
                {
                    total += Rows[i].Score;
                    pick = random.NextDouble() * total < Rows[i].Score ? i : pick;
                }
                if (pick < 0)
                {
                    return null;
                }

                Candidate row = Rows[pick];
                double bound = row.Score;
                if (!row.IsExact)
                {
                    if (!row.Resolve(context) || !IsClose(row, best, context.Profile.Source.Variety))
                    {
                        Rows.RemoveAt(pick);
                        continue;
                    }
                    if (random.NextDouble() * bound >= row.Score)
                    {
                        continue;
                    }
                }
                Rows.RemoveAt(pick);
                return row;
            }
        }

        private static bool IsClose(Candidate row, Candidate best, double variety) =>
            RankOrder.IsWithinVariety(row.Goal, row.Score, best.Goal, best.Score, variety);
    }
}
