package dev.ponder.design;

import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/** Checks that an input expression suits the types of the inputs that it names. */
public final class InputExpressionCheck {
    private InputExpressionCheck() {}

    /** Returns its first error, or null. */
    public static @Nullable String mistake(Catalog catalog, InputExpression expression) {
        Input input = catalog.input(expression.input());
        if (input == null) {
            return catalog.unknown(Section.INPUT, expression.input());
        }

        Measure measure = expression.measure();
        if (measure != null && input.type() != InputType.VECTOR) {
            return "only a vector has a measure, and " + input.describe();
        }
        if (measure == Measure.Z && input.width() == 2) {
            return Names.quoted(input.name()) + " has no z, as its size is 2";
        }
        if (measure != null && measure.needsTo() && expression.to() == null) {
            return "the measure " + measure.word() + " needs \"to\"";
        }
        if (expression.to() != null && (measure == null || !measure.needsTo())) {
            return "\"to\" goes only with the measure distance or angle";
        }
        if (expression.from() != null && measure != Measure.ANGLE) {
            return "\"from\" goes only with the measure angle";
        }
        if (expression.period() != null && measure == null && input.type() != InputType.NUMBER) {
            return "only a number has a period, and " + input.describe();
        }
        if (expression.period() != null && expression.period() <= 0) {
            return "period must be above 0";
        }
        String to = pointMistake(catalog, input, "to", expression.to());
        return to != null ? to : pointMistake(catalog, input, "from", expression.from());
    }

    private static @Nullable String pointMistake(Catalog catalog, Input input, String key, @Nullable Value point) {
        if (point == null) {
            return null;
        }
        Input other = point instanceof Value.Vector ? null : catalog.input(point.text());
        int size =
                point instanceof Value.Vector vector ? vector.components().size() : other == null ? -1 : other.width();
        if (size < 0) {
            return key + ": " + catalog.unknown(Section.INPUT, point.text());
        }
        return size == input.width()
                ? null
                : "%s: %s must be a vector of size %s, like %s"
                        .formatted(key, point.text(), input.width(), Names.quoted(input.name()));
    }
}
