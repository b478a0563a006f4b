package dev.ponder.score;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledGoal;
import org.jspecify.annotations.Nullable;

/** One goal for one target, with a score that lets it win. It is reused, so that choosing allocates nothing. */
public final class Candidate implements Comparable<Candidate> {
    /** More than the rounding of a score can hide. */
    private static final double MARGIN = 1e-8;

    private @Nullable CompiledGoal goal;
    private @Nullable Blackboard target;
    private double score;
    private long tier = RankOrder.INELIGIBLE;
    private long tie;
    private boolean exact;

    public boolean isEmpty() {
        return goal == null;
    }

    public CompiledGoal goal() {
        return requireNonNull(goal);
    }

    public @Nullable Blackboard target() {
        return target;
    }

    public double score() {
        return score;
    }

    /** Returns false while its score is only the most that it can be, as the game has yet to be asked for something. */
    public boolean isExact() {
        return exact;
    }

    /** Works out its exact score, and returns whether that still lets it win. */
    public boolean resolve(ScoringContext context) {
        score = target != null && !context.hasRow(goal(), target)
                ? Double.NaN
                : GoalScoring.eligibleScore(goal(), context, target);
        exact = true;
        return !Double.isNaN(score);
    }

    public long tie() {
        return tie;
    }

    public void clear() {
        goal = null;
        target = null;
        score = 0;
        tier = RankOrder.INELIGIBLE;
    }

    public void copy(Candidate other) {
        goal = other.goal;
        target = other.target;
        score = other.score;
        tier = other.tier;
        tie = other.tie;
        exact = other.exact;
    }

    /** Orders the better first, and an empty one last. */
    @Override
    public int compareTo(Candidate other) {
        return RankOrder.compare(tier, score, tie, other.tier, other.score, other.tie);
    }

    /** Returns a score below which a row of that priority is sure to rank below it. */
    double floorFor(int priority) {
        return priority > tier ? 0 : priority < tier ? Double.POSITIVE_INFINITY : score * (1 - MARGIN) - MARGIN;
    }

    /** Becomes that row if it is the better one. */
    public void offer(
            CompiledGoal newGoal, @Nullable Blackboard newTarget, double newScore, long newTie, boolean isExact) {
        if (RankOrder.compare(newGoal.priority(), newScore, newTie, tier, score, tie) < 0) {
            goal = newGoal;
            target = newTarget;
            score = newScore;
            tier = newGoal.priority();
            tie = newTie;
            exact = isExact;
        }
    }
}
