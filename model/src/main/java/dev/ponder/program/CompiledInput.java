package dev.ponder.program;

import java.util.List;

/**
 * One input, and where its numbers lie in a blackboard. A boolean is 0 or 1, a choice the position of its option, a vector
 * a number for each component, and an unknown value NaN throughout.
 *
 * @param index its position among the design's inputs
 * @param slot where its first number lies, in the agent's blackboard or in a target's
 * @param defaults its numbers until it is set
 * @param task for {@link Source#TIME_SINCE}, the position of the goal
 */
public record CompiledInput(
        int index,
        String name,
        InputType type,
        boolean ofTarget,
        int slot,
        double[] defaults,
        List<String> options,
        Source source,
        int task) {
    /** Who gives an input its value. */
    public enum Source {
        GAME,
        /** {@code target.kind} */
        TARGET_KIND,
        /** {@code agent.goal} */
        GOAL,
        /** {@code agent.goalTime} */
        GOAL_TIME,
        /** {@code agent.since.GOAL} */
        TIME_SINCE,
        /** It is named like one of those three, but has the wrong type or names no goal. */
        NOBODY,
        /** A derived input. Whatever reads it has its formula, so its slots are never used. */
        FORMULA
    }

    /** Returns how many numbers hold its value. */
    public int width() {
        return defaults.length;
    }

    /** Returns how many values it can have, or 0 for a number or a vector. */
    public int valueCount() {
        return type.isTrueOrFalse() ? 2 : options.size();
    }
}
