package dev.ponder.editor.view.curve;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parameter;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Parametric.Form;
import dev.ponder.curve.Points;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Table;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.WrappingGrid;
import java.util.List;
import java.util.function.BiFunction;
import javax.swing.JTextField;

/** The text fields for a curve's parameters, points or table scores, and for its low and high score. */
final class CurveFields {
    private CurveFields() {}

    /** Returns what the fields depend on, for the shape of their page. */
    static Object shape(PlottedCurve plotted) {
        Shape shape = plotted.curve().shape();
        return List.of(
                shape.type(),
                plotted.bars(),
                shape instanceof Points points && points.points().isEmpty());
    }

    static void addTo(WrappingGrid fields, CurvePlot plot) {
        Editable<Curve> curve = plot.curve();
        Editable<Curve> checked = curve.part(it -> it, CurveFields::withoutNewMistakes);
        if (curve.get().shape() instanceof Parametric) {
            addParameters(fields, shape(curve, Parametric.class), shape(checked, Parametric.class));
        }
        if (curve.get().shape() instanceof Points) {
            addPoint(fields, plot, shape(checked, Points.class));
            fields.field(
                    shape(curve, Points.class).check("Smooth", Points::smooth, (it, on) -> new Points(it.points(), on)),
                    "Round the corners, without overshooting any point.");
        }
        Editable<Table> table = shape(checked, Table.class);
        List<String> options = plot.plotted().bars();
        for (int i = 0; i < options.size(); i++) {
            int index = i;
            BiFunction<Table, Double, Table> setter = (it, score) -> CurveHandles.withScore(it, index, score);
            JTextField field =
                    table.number(options.get(i), it -> it.entries().get(index).score(), setter);
            fields.field(field, "The score of this option.");
        }
        fields.field(
                checked.number("Low", Curve::low, Curve::withLow),
                "The score at the bottom of the shape. Above 0, this can never rule a goal out.");
        fields.field(checked.number("High", Curve::high, Curve::withHigh), "The score at the top of the shape.");
    }

    private static void addParameters(WrappingGrid fields, Editable<Parametric> shape, Editable<Parametric> checked) {
        if (shape.get().form() != null) {
            fields.field(
                    shape.choice(
                            "Shape",
                            () -> List.of(Form.values()),
                            Form::word,
                            it -> requireNonNull(it.form()),
                            (it, form) -> new Parametric(it.type(), form, it.values())),
                    "Which of the six it is.");
        }
        for (int i = 0; i < shape.get().values().size(); i++) {
            int index = i;
            Parameter parameter = shape.get().parameters().get(i);
            fields.field(
                    checked.number(
                            CurveHandles.name(parameter),
                            it -> it.value(index),
                            (it, value) -> it.withValue(index, value)),
                    parameter.description());
        }
    }

    private static void addPoint(WrappingGrid fields, CurvePlot plot, Editable<Points> shape) {
        Editable<Points.Point> point = shape.part(
                it -> it.points().get(plot.active()),
                (it, moved) -> CurveHandles.withPoint(it, plot.active(), moved.x(), moved.y()));
        if (!shape.get().points().isEmpty()) {
            fields.field(
                    point.number("Point x", Points.Point::x, (it, x) -> new Points.Point(x, it.y())),
                    "The value at the filled point.");
            fields.field(
                    point.number("Point y", Points.Point::y, (it, y) -> new Points.Point(it.x(), y)),
                    "The height of the filled point.");
        }
    }

    private static <S extends Shape> Editable<S> shape(Editable<Curve> curve, Class<S> type) {
        return curve.part(it -> type.cast(it.shape()), Curve::withShape);
    }

    /** Mistakes that the curve had before are allowed, so that a file's mistakes can be corrected one at a time. */
    private static Curve withoutNewMistakes(Curve before, Curve after) {
        after.mistakes()
                .forEach(mistake ->
                        InvalidValueException.unless(before.mistakes().contains(mistake), mistake));
        return after;
    }
}
