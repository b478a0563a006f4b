package dev.ponder.program;

/**
 * What the {@code post} of a task says of one value. It stands until an input of that value changes, but moves along when a
 * task adds to a plain number.
 *
 * @param conditions all on that value, and never contradictory
 */
public record Postcondition(Expression value, CompiledCondition[] conditions) {
    /** Returns whether a condition on the same value must hold, once that much has been added since the promise. */
    public boolean implies(CompiledCondition asked, double added) {
        int values = value.valueCount();
        for (int option = 0; option < values; option++) {
            if (allows(option) && !asked.accepts(option)) {
                return false;
            }
        }
        if (values > 0) {
            return true;
        }
        boolean below = true;
        boolean equal = true;
        boolean above = true;
        for (CompiledCondition known : conditions) {
            Comparison op = known.op();
            double bound = known.constant() + added;
            boolean near = Tolerance.isNear(bound, asked.constant());
            boolean higher = !near && bound > asked.constant();
            below &= op.allowsBelow() || !(near || higher);
            above &= op.allowsAbove() || higher;
            equal &= near ? op.allowsEqual() : higher ? op.allowsBelow() : op.allowsAbove();
        }
        Comparison op = asked.op();
        return (op.allowsBelow() || !below) && (op.allowsEqual() || !equal) && (op.allowsAbove() || !above);
    }

    public boolean allows(double number) {
        for (CompiledCondition known : conditions) {
            if (!known.accepts(number)) {
                return false;
            }
        }
        return true;
    }
}
