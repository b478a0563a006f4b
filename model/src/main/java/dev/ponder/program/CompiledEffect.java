package dev.ponder.program;

/**
 * What the end of a task is predicted to do to one input. An input that is known only to meet a {@code post} is set to NaN.
 *
 * @param ofGoalTarget whether the input is that of the goal's target, whatever the task has picked
 * @param adds whether the value is added to the input, and not set
 * @param value as wide as the input
 */
public record CompiledEffect(CompiledInput input, boolean ofGoalTarget, boolean adds, Expression value) {
    public boolean isConstant() {
        return value.op() == Op.CONSTANT;
    }
}
