#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>
    /// The one order of a ranking: the higher priority, then the higher score to 9 decimals, then the current goal,
    /// then the order of the tasks and of the targets.
    /// </summary>
    internal static class RankOrder
    {
        /// <summary>Returns a negative number if the first row ranks above the other.</summary>
        public static int Compare(long tier, double score, long tie, long otherTier, double otherScore, long otherTie)
        {
            int order = tier != otherTier ? otherTier.CompareTo(tier) : CompareScores(score, otherScore);
            return order != 0 ? order : tie.CompareTo(otherTie);
        }

        /// <summary>Returns a negative number if the first score is the higher.</summary>
        public static int CompareScores(double score, double other) =>
            Math.Abs(score - other) > 1e-6 ? other.CompareTo(score) : Rounded(other).CompareTo(Rounded(score));

        public static long Tie(bool current, int task, int target) => current ? -1 : ((long)task << 32) + target;

        /// <summary>
        /// Returns whether a goal is near enough to the best one to be drawn in its place, or to be kept.
        /// </summary>
        public static bool IsWithinVariety(
            CompiledGoal goal, double score, CompiledGoal best, double bestScore, double variety) =>
            goal.Priority == best.Priority && Rounded(score) >= Rounded((1 - variety) * bestScore);

        private static double Rounded(double score) => score < 1e9 ? Doubles.Rint(score * 1e9) / 1e9 : score;
    }
}
