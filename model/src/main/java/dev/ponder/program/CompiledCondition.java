package dev.ponder.program;

/**
 * A value compared with a constant. Tasks that write the same condition share one.
 *
 * @param index its position among the program's conditions
 * @param ofGoalTarget whether {@code target} in its value is the goal's, whatever its task has picked
 * @param label the condition in words: "not hasTorch", "distance from position to desk &lt; 2"
 */
public record CompiledCondition(
        int index, Expression value, boolean ofGoalTarget, Comparison op, double constant, String label) {
    public boolean accepts(double number) {
        return op.holds(number, constant);
    }

    /** Returns whether it is more than an input or a measure against a constant. No {@code post} implies such a one. */
    public boolean isFormula() {
        return value.op() == Op.CACHED;
    }
}
