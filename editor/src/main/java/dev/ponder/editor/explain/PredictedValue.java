package dev.ponder.editor.explain;

import org.jspecify.annotations.Nullable;

/**
 * What the planner expects of one input after a step.
 *
 * @param name the input, with the id in place of "target" for a target's: "oak.stock"
 * @param value its value in words, or else what a {@code post} promises of it
 * @param before the same before the step, if that differs
 */
public record PredictedValue(
        String name, String value, @Nullable String before) {}
