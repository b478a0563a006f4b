package dev.ponder.score;

import dev.ponder.program.CompiledGoal;

/**
 * The one order of a ranking: the higher tier, then the higher score to 9 decimals, then the current goal, then the order of
 * the design's tasks and of the targets.
 */
public final class RankOrder {
    /** The tier of rows that cannot win. The tier of any other is its goal's priority. */
    public static final long INELIGIBLE = Long.MIN_VALUE;

    private RankOrder() {}

    /** Returns a negative number if the first row ranks above the other. The ties come from {@link #tie}. */
    public static int compare(long tier, double score, long tie, long otherTier, double otherScore, long otherTie) {
        int order = tier != otherTier ? Long.compare(otherTier, tier) : compareScores(score, otherScore);
        return order != 0 ? order : Long.compare(tie, otherTie);
    }

    /** Returns a negative number if the first score is the higher. */
    public static int compareScores(double score, double other) {
        return Math.abs(score - other) > 1e-6
                ? Double.compare(other, score)
                : Double.compare(rounded(other), rounded(score));
    }

    /** Takes the positions of a row's task and target, and returns what orders it among rows of equal score. */
    public static long tie(boolean current, int task, int target) {
        return current ? -1 : (long) task << 32 | target;
    }

    /** Rounds to 9 decimals, so that neither noise in the last bits nor the sign of a zero decides an order. */
    public static double rounded(double score) {
        return score < 1e9 ? Math.rint(score * 1e9) / 1e9 + 0.0 : score;
    }

    /** Returns whether a goal is near enough to the best one to be drawn in its place, or to be kept if it is the current one. */
    public static boolean isWithinVariety(
            CompiledGoal goal, double score, CompiledGoal best, double bestScore, double variety) {
        return goal.priority() == best.priority() && rounded(score) >= rounded((1 - variety) * bestScore);
    }
}
