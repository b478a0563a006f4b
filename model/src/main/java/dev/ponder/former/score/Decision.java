package dev.ponder.former.score;

import org.jspecify.annotations.Nullable;

/** Where {@link Scorer#decide} leaves the winner. It is reused, so that deciding allocates nothing. */
public final class Decision {
    static final double MARGIN = 1e-8;

    private int task = Scene.NONE;
    private @Nullable Facts target;
    private double score;
    private double rounded;
    private double floor;
    private int priority;
    private boolean current;

    /** Returns the winner's position among the tasks, or {@link Scene#NONE}. */
    public int task() {
        return task;
    }

    public @Nullable Facts target() {
        return target;
    }

    public double score() {
        return score;
    }

    /** Becomes the better of two winners from lineups that share no goal. */
    public void takeBetter(Decision one, Decision other) {
        Decision better =
                other.task != Scene.NONE && one.isBeatenBy(other.task, other.priority, other.score, other.current)
                        ? other
                        : one;
        task = better.task;
        target = better.target;
        score = better.score;
        rounded = better.rounded;
        floor = better.floor;
        priority = better.priority;
        current = better.current;
    }

    void clear() {
        task = Scene.NONE;
        target = null;
        score = 0;
    }

    /** Returns whether such a row would rank above the winner so far. The rows of one goal must come in the order of their targets. */
    boolean isBeatenBy(int otherTask, int otherPriority, double otherScore, boolean otherCurrent) {
        if (task == Scene.NONE || otherPriority != priority) {
            return task == Scene.NONE || otherPriority > priority;
        }
        if (otherScore < floor) {
            return false;
        }
        double other = Ranking.rounded(otherScore);
        return other > rounded || (other == rounded && (otherCurrent || (!current && otherTask < task)));
    }

    /** Returns a score below which a row of that priority is sure to lose, however the two are rounded. */
    double floorFor(int otherPriority) {
        return task == Scene.NONE || otherPriority > priority
                ? 0
                : otherPriority < priority ? Double.POSITIVE_INFINITY : floor;
    }

    void take(int newTask, @Nullable Facts newTarget, int newPriority, double newScore, boolean newCurrent) {
        current = newCurrent;
        task = newTask;
        target = newTarget;
        priority = newPriority;
        score = newScore;
        rounded = Ranking.rounded(newScore);
        floor = rounded * (1 - MARGIN) - MARGIN;
    }
}
