package dev.ponder.design;

import dev.ponder.program.Comparison;
import dev.ponder.situation.Value;
import dev.ponder.situation.Withers;

/** A precondition, running condition or postcondition of a task: an input expression compared with a constant. */
@Withers
public record Condition(InputExpression expression, Comparison op, Value value) implements ConditionBuilder.With {
    public static final Value TRUE = new Value.Flag(true);

    /** Returns it in words: "hasTorch", "not hasTorch", "distance from position to desk &lt; 2". */
    public String label() {
        if (value instanceof Value.Flag flag) {
            return flag.on() == (op == Comparison.EQUAL) ? expression.label() : "not " + expression.label();
        }
        return expression.label() + " " + op.word() + " " + value.text();
    }
}
