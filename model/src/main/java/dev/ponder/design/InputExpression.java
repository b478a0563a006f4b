package dev.ponder.design;

import dev.ponder.formula.Lexer;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.situation.Withers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a consideration or a condition reads: an input, or a measure of a vector input such as a distance.
 *
 * @param to a {@link Value.Word} that names a vector input, or a {@link Value.Vector}; {@code from} likewise
 */
@Withers
public record InputExpression(
        String input,
        @Nullable Measure measure,
        @Nullable Value to,
        @Nullable Value from,
        @Nullable Double period) implements InputExpressionBuilder.With {
    public InputExpression(String input) {
        this(input, null, null, null, null);
    }

    /** Returns the names of all the inputs that it reads. */
    public List<String> inputs() {
        List<String> names = new ArrayList<>(List.of(input));
        if (to instanceof Value.Word word) {
            names.add(word.text());
        }
        if (from instanceof Value.Word word) {
            names.add(word.text());
        }
        return names;
    }

    /** Returns it in words: "suspicion", "distance from position to target.position". */
    public String label() {
        if (measure == null) {
            return input;
        }
        String other = to == null ? "?" : to.text();
        return switch (measure) {
            case LENGTH -> "length of " + input;
            case X, Y, Z -> input + "." + measure.word();
            case DISTANCE -> "distance from " + input + " to " + other;
            case ANGLE -> "angle between " + input + " and " + (from == null ? "" : "the way to ") + other;
        };
    }

    /** Returns it as a formula: "distance(position, target.position)". */
    public String text() {
        String name = Lexer.nameText(input);
        String other = to == null ? "" : ", " + pointText(to) + (from == null ? "" : " - " + pointText(from));
        String measured = measure == null ? name : measure.word() + "(" + name + other + ")";
        return period == null ? measured : measured + " % " + ValueText.of(period);
    }

    private static String pointText(Value point) {
        return point instanceof Value.Vector ? ValueText.of(point) : Lexer.nameText(point.text());
    }

    /** Returns an input with the type of this expression's result: {@code named} itself, or a number for a measure. */
    public Input asInput(Input named) {
        return measure == null ? named : new Input(label(), InputType.NUMBER);
    }
}
