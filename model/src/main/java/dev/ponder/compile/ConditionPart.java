package dev.ponder.compile;

import dev.ponder.design.Condition;
import dev.ponder.program.Comparison;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.Expression;
import org.jspecify.annotations.Nullable;

/**
 * A condition as the planner takes it: one value against a constant.
 *
 * @param subject for a plain part, the input that a {@code post} makes a promise about; null for any other
 * @param source what it was written as
 */
public record ConditionPart(
        Expression value,
        boolean ofGoalTarget,
        Comparison op,
        double constant,
        @Nullable CompiledInput subject,
        Condition source) {}
