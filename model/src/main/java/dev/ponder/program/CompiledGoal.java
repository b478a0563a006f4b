package dev.ponder.program;

import org.jspecify.annotations.Nullable;

/**
 * A goal as one profile has it.
 *
 * @param task its position among the design's tasks
 * @param score null if it has errors, which no program has
 * @param kinds positions among the design's kinds of target; none for a targeted goal that takes any
 * @param claims whether it passes over a target that is taken
 * @param multiplier the product of the profile's factor and the traits'
 */
public record CompiledGoal(
        int task,
        Term.@Nullable Branch score,
        boolean targeted,
        int[] kinds,
        boolean claims,
        double weight,
        double multiplier,
        int priority,
        double minScore,
        double momentum,
        double cooldown,
        double retry) {
    /** Returns whether it can be aimed at a target of that kind; -1 is a kind that the design does not name. */
    public boolean takes(int kind) {
        return CompiledPick.isAmong(kind, kinds) || (targeted && kinds.length == 0);
    }

    /** Returns its final score, from that of its group. */
    public double finalScore(double groupScore, boolean current) {
        return groupScore * weight * multiplier * (current ? 1 + momentum : 1);
    }

    public CompiledGoal withMultiplier(double factor) {
        return new CompiledGoal(
                task, score, targeted, kinds, claims, weight, factor, priority, minScore, momentum, cooldown, retry);
    }
}
