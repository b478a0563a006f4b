#nullable enable

using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>Scores goals, and finds the winner among them.</summary>
    internal static class GoalScoring
    {
        /// <summary>Returns the final score of one row if that lets it win, else NaN.</summary>
        public static double EligibleScore(CompiledGoal goal, ScoringContext context, Blackboard? target)
        {
            if (context.IsOut(goal, target))
            {
                return double.NaN;
            }

            double score = goal.FinalScore(
                TermScoring.ScoreUnlessBelow(goal.Score, 0, context.Own, target, target),
                context.IsCurrent(goal.Task, target));
            return score > goal.MinScore ? score : double.NaN;
        }

        /// <summary>Finds the first row of the ranking, and returns whether there is one that can win.</summary>
        public static bool Decide(ScoringContext context, Candidate winner)
        {
            winner.Clear();
            foreach (CompiledGoal goal in context.Profile.BestFirst)
            {
                for (int row = context.RowOf(goal, 0); row >= 0; row = context.RowOf(goal, row + 1))
                {
                    Compete(goal, context, row, winner.FloorFor(goal.Priority), false, winner);
                }
            }

            return !winner.IsEmpty;
        }

        /// <summary>
        /// Offers a row to the winner so far, unless it scores below the floor. If bounded, its score may be only a
        /// bound.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void Compete(
            CompiledGoal goal, ScoringContext context, int row, double floor, bool bounded, Candidate winner)
        {
            Blackboard own = context.Own;
            Blackboard? target = goal.Targeted ? own.Targets[row] : null;
            bool current = context.IsCurrent(goal.Task, target);
            double most = goal.FinalScore(1, current);
            if (most < floor || context.IsOut(goal, target))
            {
                return;
            }

            int guesses = own.Guesses;
            double group = bounded
                ? TermScoring.Bound(goal.Score, floor / most, own, target, target)
                : TermScoring.ScoreUnlessBelow(goal.Score, floor / most, own, target, target);
            double score = goal.FinalScore(group, current);
            if (score >= floor && score > goal.MinScore)
            {
                winner.Offer(goal, target, score, RankOrder.Tie(current, goal.Task, row), own.Guesses == guesses);
            }
        }
    }
}
