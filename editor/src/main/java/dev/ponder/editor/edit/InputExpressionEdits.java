package dev.ponder.editor.edit;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.Comparator;
import java.util.List;

/** Creates and changes input expressions so that they stay valid for their input's type. */
public final class InputExpressionEdits {
    private InputExpressionEdits() {}

    /** Returns the default expression. For a target's vector, that is the distance to the character's vector of the same name. */
    public static InputExpression of(Input input, Catalog catalog) {
        InputExpression plain = new InputExpression(input.name());
        if (input.type() != InputType.VECTOR) {
            return plain;
        }
        Input twin = input.belongsToTarget() ? catalog.input(input.stateName()) : null;
        return twin != null && twin.width() == input.width()
                ? plain.withMeasure(Measure.DISTANCE).withTo(new Value.Word(twin.name()))
                : plain.withMeasure(Measure.LENGTH);
    }

    /** Changes the measure of a vector, adding and dropping {@code to} and {@code from} as it needs. */
    public static InputExpression measured(InputExpression expression, Measure measure, Input input, Catalog catalog) {
        Value to = expression.to();
        if (to == null) {
            to = points(input, catalog).stream()
                    .findFirst()
                    .<Value>map(Value.Word::new)
                    .orElse(Value.Vector.of(new double[input.width()]));
        }
        return expression
                .withMeasure(measure)
                .withTo(measure.needsTo() ? to : null)
                .withFrom(measure == Measure.ANGLE ? expression.from() : null);
    }

    /** Returns the other vectors that this one can be measured against, its namesake first. */
    public static List<String> points(Input input, Catalog catalog) {
        return catalog.design().inputs().stream()
                .filter(other -> other.width() == input.width() && !other.equals(input))
                .sorted(Comparator.comparing(other -> !Names.same(other.stateName(), input.stateName())))
                .map(Input::name)
                .toList();
    }

    /** Changes a consideration's input expression, and rescales or replaces its curve to suit the new range. */
    public static Consideration withExpression(
            Consideration consideration, InputExpression expression, Catalog catalog) {
        Input input = catalog.input(expression.input());
        PlotRange axis = PlotRange.of(expression, catalog);
        Consideration changed = consideration.withExpression(expression);
        // An unnamed shared consideration goes by its input's name, and its uses must still find it.
        if (catalog.shared(consideration.label()) == consideration
                && !changed.label().equals(consideration.label())) {
            changed = changed.withName(consideration.label());
        }
        if (input == null || expression.equals(consideration.expression().withPeriod(expression.period()))) {
            return changed;
        }
        Curve curve = consideration.curve();
        Input old = catalog.input(consideration.expression().input());
        boolean wasTable = curve != null && curve.shape() instanceof Table;
        // When the old input does not exist the name is being corrected, and the curve was made for the new one.
        if (old == null && (wasTable ? !input.type().hasRange() : input.type() != InputType.CHOICE)) {
            return changed;
        }
        if (curve == null
                || wasTable
                || !input.type().hasRange()
                || old == null
                || !old.type().hasRange()) {
            return wasTable
                            && old != null
                            && old.tableOptions().equals(input.tableOptions())
                            && !input.type().hasRange()
                    ? changed
                    : changed.withCurve(CurveEdits.starting(input, axis));
        }
        return changed.withCurve(CurveEdits.rescaled(curve, PlotRange.of(consideration.expression(), catalog), axis));
    }
}
