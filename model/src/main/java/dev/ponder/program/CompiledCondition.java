package dev.ponder.program;

/**
 * A value compared with a constant. Tasks that write the same condition share one.
 *
 * @param index its position among the program's conditions
 * @param label the condition in words: "not hasTorch", "distance from position to desk &lt; 2"
 */
public record CompiledCondition(int index, Expression value, Comparison op, double constant, String label) {
    public boolean accepts(double number) {
        return op.holds(number, constant);
    }
}
