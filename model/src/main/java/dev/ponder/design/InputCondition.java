package dev.ponder.design;

import dev.ponder.program.Comparison;
import dev.ponder.situation.Value;
import dev.ponder.situation.Withers;

/** A condition that compares an input expression with a constant. */
@Withers
public record InputCondition(InputExpression expression, Comparison op, Value value)
        implements Condition, InputConditionBuilder.With {
    public static final Value TRUE = new Value.Flag(true);

    /** Its value must be spelled as {@link Catalog#asDeclared} does. */
    @Override
    public String text() {
        return join(expression.text(), ValueText.of(value));
    }

    /** Returns it in words: "hasTorch", "not hasTorch", "distance from position to desk &lt; 2". */
    @Override
    public String label() {
        return join(expression.label(), value.text());
    }

    private String join(String subject, String constant) {
        if (value instanceof Value.Flag flag) {
            return flag.on() == (op == Comparison.EQUAL) ? subject : "not " + subject;
        }
        return subject + " " + op.word() + " " + constant;
    }
}
