package dev.ponder.editor.view.curve;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parameter;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Parametric.Form;
import dev.ponder.curve.Points;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Table;
import dev.ponder.design.Consideration;
import dev.ponder.editor.edit.CurveHandle;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.WrappingGrid;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** A field for each of a curve's numbers. */
final class CurveFields {

    private final EditedEntry<Consideration> subject;
    private final Bindings bind;
    private final CurvePlot plot;
    private final WrappingGrid cells;

    CurveFields(EditedEntry<Consideration> subject, CurvePlot plot, WrappingGrid cells) {
        this.subject = subject;
        this.plot = plot;
        this.cells = cells;
        bind = subject.bind();
    }

    void add() {
        Shape shape = curve().shape();
        if (shape instanceof Parametric formula) {
            addParameterFields(formula);
        }
        if (shape instanceof Points points) {
            addPointFields(points);
        }
        for (int i = 0; i < plot.trace().bars().size(); i++) {
            int index = i;
            number(
                    plot.trace().bars().get(i),
                    "The score of this option.",
                    () -> ((Table) curve().shape()).entries().get(index).score(),
                    value -> curve().withShape(CurveHandles.withScore((Table) curve().shape(), index, value)));
        }
        number(
                "Low",
                "The score at the bottom of the shape. Above 0, this can never rule a goal out.",
                () -> curve().low(),
                value -> curve().withLow(value));
        number("High", "The score at the top of the shape.", () -> curve().high(), value -> curve().withHigh(value));
    }

    private void addParameterFields(Parametric shape) {
        Supplier<Parametric> now = () -> (Parametric) curve().shape();
        if (shape.form() != null) {
            Consumer<Form> choose = form -> subject.set(
                    "Shape",
                    it -> it.withCurve(curve().withShape(
                                    new Parametric(shape.type(), form, now.get().values()))));
            cells.field(
                    bind.keyword("Shape", Form.values(), () -> now.get().form(), choose), "Which of the six it is.");
        }
        for (int i = 0; i < shape.values().size(); i++) {
            int index = i;
            Parameter parameter = shape.parameters().get(i);
            number(
                    CurveHandles.name(parameter),
                    parameter.description(),
                    () -> now.get().value(index),
                    value -> curve().withShape(now.get().withValue(index, value)));
        }
    }

    private void addPointFields(Points shape) {
        Supplier<Points> points = () -> (Points) curve().shape();
        Supplier<Points.Point> point = () -> points.get().points().get(plot.active());
        CurveHandle.Mover moved =
                (x, y) -> curve().withShape(CurveHandles.withPoint(points.get(), plot.active(), x, y));
        if (!shape.points().isEmpty()) {
            number(
                    "Point x",
                    "The value at the filled point.",
                    () -> point.get().x(),
                    x -> moved.to(x, point.get().y()));
            number(
                    "Point y",
                    "The height of the filled point.",
                    () -> point.get().y(),
                    y -> moved.to(point.get().x(), y));
        }
        cells.field(
                bind.check(
                        "Smooth",
                        () -> points.get().smooth(),
                        smooth -> subject.set(
                                "Smooth",
                                it -> it.withCurve(curve().withShape(
                                                new Points(points.get().points(), smooth))))),
                "Round the corners, without overshooting any point.");
    }

    private void number(String name, String tip, DoubleSupplier getter, DoubleFunction<Curve> changed) {
        cells.field(
                bind.number(name, getter, value -> {
                    Curve curve = changed.apply(value);
                    // A curve that came from the file with two mistakes must be mendable one at a time.
                    curve.mistakes().stream()
                            .filter(mistake -> !curve().mistakes().contains(mistake))
                            .findFirst()
                            .ifPresent(mistake -> {
                                throw new InvalidValueException(mistake);
                            });
                    subject.set(name, consideration -> consideration.withCurve(curve));
                }),
                tip);
    }

    private Curve curve() {
        return plot.trace().curve();
    }
}
