package dev.ponder.design;

import static java.util.stream.Collectors.joining;

import dev.ponder.formula.Lexer;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;

/** Writes values as a formula spells them. */
final class ValueText {
    private ValueText() {}

    static String of(Value value) {
        if (value instanceof Value.Scalar scalar) {
            return of(scalar.number());
        }
        if (value instanceof Value.Vector vector) {
            return vector.components().stream().map(ValueText::of).collect(joining(", ", "[", "]"));
        }
        return value instanceof Value.Flag ? value.text() : Lexer.optionText(value.text());
    }

    static String of(double number) {
        return Double.isInfinite(number) ? (number < 0 ? "-1 / 0" : "1 / 0") : Decimals.exact(number);
    }
}
