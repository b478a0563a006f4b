package dev.ponder.design;

import dev.ponder.formula.Lexer;
import dev.ponder.situation.Value;
import dev.ponder.situation.Withers;

/**
 * An effect with a constant value.
 *
 * @param adds whether the value is added to the input, and not set
 */
@Withers
public record InputEffect(String input, boolean adds, Value value) implements Effect, InputEffectBuilder.With {
    /** Its value must be spelled as {@link Input#interpret} gives it. */
    @Override
    public String text() {
        if (adds && value instanceof Value.Scalar amount && amount.number() < 0) {
            return Lexer.nameText(input) + " -= " + ValueText.of(-amount.number());
        }
        return Lexer.nameText(input) + (adds ? " += " : " = ") + ValueText.of(value);
    }
}
