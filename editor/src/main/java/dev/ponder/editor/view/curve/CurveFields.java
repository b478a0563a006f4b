package dev.ponder.editor.view.curve;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Iaus;
import dev.ponder.curve.Points;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Table;
import dev.ponder.design.Consideration;
import dev.ponder.editor.edit.Entries;
import dev.ponder.editor.edit.Handles;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Cells;
import dev.ponder.editor.view.kit.Refusal;
import dev.ponder.editor.view.kit.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/** A field for each of a curve's numbers. */
final class CurveFields {
    private static final Map<String, String> TIPS = Map.ofEntries(
            Map.entry("from", "The value at which the curve starts."),
                    Map.entry("to", "The value at which the curve ends. It may be below From."),
            Map.entry("exponent", "How much the curve bends."),
                    Map.entry("midpoint", "The value at which the score is halfway."),
            Map.entry("steepness", "How sharply the score turns at the midpoint. Below 0 it falls."),
                    Map.entry("mean", "The value at the peak."),
            Map.entry("sigma", "How wide the bell is: this far from the mean, the score is down to 0.61."),
                    Map.entry("threshold", "The lowest value that counts as on."),
            Map.entry("halfLife", "How much more of the value halves the score."),
                    Map.entry("slope", "Stretches the shape up and down. Below 0 it flips."),
            Map.entry("xShift", "Moves the shape right, as a share of the range."),
                    Map.entry("yShift", "Moves the shape up."));

    private final Subject<Consideration> subject;
    private final Bindings bind;
    private final CurvePlot plot;
    private final Cells cells;

    CurveFields(Subject<Consideration> subject, CurvePlot plot, Cells cells) {
        this.subject = subject;
        this.plot = plot;
        this.cells = cells;
        bind = subject.bind();
    }

    void add() {
        Shape shape = curve().shape();
        if (shape instanceof Iaus) {
            cells.field(
                    bind.keyword(
                            "Shape",
                            Iaus.Form.values(),
                            () -> ((Iaus) curve().shape()).form(),
                            form -> subject.set(
                                    "Shape",
                                    it -> it.withCurve(curve().withShape(((Iaus) curve().shape()).withForm(form))))),
                    "Which of the six it is.");
        }
        for (int i = 0; i < shape.parameters().size(); i++) {
            int index = i;
            String key = shape.parameters().get(i).key();
            number(
                    Entries.capitalised(key.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT)),
                    TIPS.getOrDefault(key, ""),
                    () -> curve().shape().parameters().get(index).value(),
                    value -> curve().withShape(curve().shape().withParameter(index, value)));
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
                    value -> curve().withShape(Handles.withScore((Table) curve().shape(), index, value)));
        }
        number(
                "Low",
                "The score at the bottom of the shape. Above 0, this can never rule a goal out.",
                () -> curve().low(),
                value -> curve().withLow(value));
        number("High", "The score at the top of the shape.", () -> curve().high(), value -> curve().withHigh(value));
    }

    private void addPointFields(Points shape) {
        Supplier<Points> points = () -> (Points) curve().shape();
        Supplier<Points.Point> point = () -> points.get().points().get(plot.active());
        Function<Points.Point, Curve> replaced = replacement -> {
            List<Points.Point> changed = new ArrayList<>(points.get().points());
            changed.set(plot.active(), replacement);
            return curve().withShape(points.get().withPoints(changed));
        };
        if (!shape.points().isEmpty()) {
            number(
                    "Point x",
                    "The value at the filled point.",
                    () -> point.get().x(),
                    x -> replaced.apply(new Points.Point(x, point.get().y())));
            number(
                    "Point y",
                    "The height of the filled point.",
                    () -> point.get().y(),
                    y -> replaced.apply(new Points.Point(point.get().x(), y)));
        }
        cells.field(
                bind.check(
                        "Smooth",
                        () -> points.get().smooth(),
                        smooth -> subject.set(
                                "Smooth",
                                it -> it.withCurve(
                                        curve().withShape(points.get().withSmooth(smooth))))),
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
                                throw new Refusal(mistake);
                            });
                    subject.set(name, consideration -> consideration.withCurve(curve));
                }),
                tip);
    }

    private Curve curve() {
        return plot.trace().curve();
    }
}
