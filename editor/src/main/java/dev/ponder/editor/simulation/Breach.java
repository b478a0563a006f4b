package dev.ponder.editor.simulation;

import dev.ponder.design.Condition;
import org.jspecify.annotations.Nullable;

/**
 * A condition of {@code always} or {@code atEnd} that did not hold in a run.
 *
 * @param time when that was first seen
 * @param goal the goal that ran then, or null
 * @param share the share of all ticks after which it did not hold
 */
public record Breach(
        Condition condition,
        boolean atEnd,
        double time,
        @Nullable String goal,
        double share) {}
