package dev.ponder.score;

import org.jspecify.annotations.Nullable;

/** Where {@link Scorer#decide} leaves the winner. It is reused, so that deciding allocates nothing. */
public final class Decision {
    private int task = Scene.NONE;
    private @Nullable Facts target;
    private double score;
    private double rounded;
    private int priority;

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

    void clear() {
        task = Scene.NONE;
        target = null;
        score = 0;
    }

    /** Returns whether such a row, met after the winner so far, would rank above it. */
    boolean isBeatenBy(int otherPriority, double otherScore, boolean current) {
        if (task == Scene.NONE || otherPriority != priority) {
            return task == Scene.NONE || otherPriority > priority;
        }
        double other = Ranking.rounded(otherScore);
        return other > rounded || (current && other == rounded);
    }

    void take(int newTask, @Nullable Facts newTarget, int newPriority, double newScore) {
        task = newTask;
        target = newTarget;
        priority = newPriority;
        score = newScore;
        rounded = Ranking.rounded(newScore);
    }
}
