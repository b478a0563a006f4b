package dev.ponder.editor.edit;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Decay;
import dev.ponder.curve.Gaussian;
import dev.ponder.curve.Iaus;
import dev.ponder.curve.Linear;
import dev.ponder.curve.Logistic;
import dev.ponder.curve.Points;
import dev.ponder.curve.Power;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Step;
import dev.ponder.curve.Table;
import dev.ponder.score.ResponseCurves;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The handles of each shape. The first is the one that matters most. */
public final class Handles implements Shape.Visitor<List<Handle>> {
    private static final double LOGISTIC_FLANK = 0.2;
    private static final double SCORE_STEP = 0.01;

    private final Curve curve;
    private final Axis axis;

    private Handles(Curve curve, Axis axis) {
        this.curve = curve;
        this.axis = axis;
    }

    /** Returns a curve's handles when it is drawn over that axis; a curve with mistakes has none. */
    public static List<Handle> of(Curve curve, Axis axis) {
        return curve.mistakes().isEmpty() ? curve.shape().accept(new Handles(curve, axis)) : List.of();
    }

    /** Returns the axis, widened until it shows every handle. */
    public static Axis widened(Curve curve, Axis axis) {
        Axis wide = axis;
        for (Handle handle : of(curve, axis)) {
            wide = handle.movesAcross() ? wide.including(handle.x()) : wide;
        }
        return wide;
    }

    /** Returns a points curve with a point added, or null if it has one at that x. */
    public static @Nullable Curve withPoint(Curve curve, Points shape, double x, double score) {
        List<Points.Point> points = new ArrayList<>(shape.points());
        points.add(new Points.Point(x, height(curve, score)));
        points.sort(Comparator.comparingDouble(Points.Point::x));
        Curve added = curve.withShape(shape.withPoints(points));
        return Curves.isUsable(added) ? added : null;
    }

    @Override
    public List<Handle> linear(Linear shape) {
        return ends(shape.from(), shape.to());
    }

    @Override
    public List<Handle> power(Power shape) {
        Handle bend = new Handle(
                "Exponent",
                shape.from() / 2 + shape.to() / 2,
                score(Math.pow(0.5, shape.exponent())),
                false,
                true,
                (x, y) -> tuned(
                        2,
                        Rounding.significant(
                                Math.log(Math.max(0.002, Math.min(0.98, height(curve, y)))) / Math.log(0.5), 2)));
        return Stream.concat(Stream.of(bend), ends(shape.from(), shape.to()).stream())
                .toList();
    }

    @Override
    public List<Handle> logistic(Logistic shape) {
        double odds = Math.log(1 / LOGISTIC_FLANK - 1);
        boolean rises = shape.steepness() > 0;
        return List.of(
                across("Midpoint", shape.midpoint(), 0.5, x -> tuned(0, x)),
                across(
                        "Steepness",
                        shape.midpoint() - odds / shape.steepness(),
                        LOGISTIC_FLANK,
                        x -> tuned(1, Rounding.significant(odds / (shape.midpoint() - x), 3))),
                low(rises ? axis.min() : axis.max()),
                high(rises ? axis.max() : axis.min()));
    }

    @Override
    public List<Handle> gaussian(Gaussian shape) {
        boolean roomOnRight = axis.shareOf(shape.mean()) <= 0.5;
        return List.of(
                new Handle(
                        "Mean",
                        shape.mean(),
                        curve.high(),
                        true,
                        true,
                        (x, y) -> tuned(0, x).withHigh(y)),
                across(
                        "Sigma",
                        shape.mean() + (roomOnRight ? 1 : -1) * shape.sigma(),
                        Math.exp(-0.5),
                        x -> tuned(1, span(shape.mean(), x))),
                low(roomOnRight ? axis.max() : axis.min()));
    }

    @Override
    public List<Handle> step(Step shape) {
        return List.of(
                across("Threshold", shape.threshold(), 0.5, x -> tuned(0, x)), low(axis.min()), high(axis.max()));
    }

    @Override
    public List<Handle> decay(Decay shape) {
        return List.of(
                across(
                        "Half life",
                        shape.from() + shape.halfLife(),
                        0.5,
                        x -> tuned(1, x > shape.from() ? span(shape.from(), x) : 0)),
                new Handle(
                        "From",
                        shape.from(),
                        curve.high(),
                        true,
                        true,
                        (x, y) -> tuned(0, x).withHigh(y)),
                low(axis.max()));
    }

    @Override
    public List<Handle> points(Points shape) {
        List<Points.Point> points = shape.points();
        return IntStream.range(0, points.size())
                .mapToObj(i -> new Handle(
                        "Point " + (i + 1),
                        points.get(i).x(),
                        score(points.get(i).y()),
                        true,
                        true,
                        (x, y) -> {
                            double left = i == 0
                                    ? x
                                    : Math.min(
                                            points.get(i).x(),
                                            axis.snap(points.get(i - 1).x() + axis.step()));
                            double right = i == points.size() - 1
                                    ? Double.POSITIVE_INFINITY
                                    : Math.max(
                                            points.get(i).x(),
                                            axis.snap(points.get(i + 1).x() - axis.step()));
                            List<Points.Point> moved = new ArrayList<>(points);
                            moved.set(
                                    i,
                                    new Points.Point(
                                            Math.min(right, Math.max(left, x)),
                                            y == score(points.get(i).y())
                                                    ? points.get(i).y()
                                                    : height(curve, y)));
                            return curve.withShape(shape.withPoints(moved));
                        }))
                .toList();
    }

    @Override
    public List<Handle> table(Table shape) {
        List<Table.Entry> entries = shape.entries();
        return IntStream.range(0, entries.size())
                .mapToObj(i -> new Handle(
                        entries.get(i).option(),
                        i,
                        score(entries.get(i).score()),
                        false,
                        true,
                        (x, y) -> curve.withShape(withScore(shape, i, height(curve, y)))))
                .toList();
    }

    public static Table withScore(Table table, int position, double score) {
        List<Table.Entry> entries = new ArrayList<>(table.entries());
        entries.set(position, new Table.Entry(entries.get(position).option(), score));
        return new Table(entries);
    }

    @Override
    public List<Handle> iaus(Iaus shape) {
        double length = shape.to() - shape.from();
        double middle = shape.from() + length * ResponseCurves.clamp(0.5 + shape.xShift());
        double height = curve.score(middle);
        List<Handle> handles = new ArrayList<>(List.of(
                new Handle(
                        "Shift",
                        middle,
                        height,
                        true,
                        true,
                        (x, y) -> curve.withShape(shape.withParameter(
                                        4, Axis.snap(shape.xShift() + (x - middle) / length, SCORE_STEP / 10))
                                .withParameter(
                                        5,
                                        Axis.snap(
                                                shape.yShift() + height(curve, y) - height(curve, height),
                                                SCORE_STEP / 10)))),
                new Handle("From", shape.from(), curve.score(shape.from()), true, false, (x, y) -> tuned(0, x)),
                new Handle("To", shape.to(), curve.score(shape.to()), true, false, (x, y) -> tuned(1, x)),
                solved("Slope", 2, shape.from() + 0.7 * length)));
        if (EnumSet.of(Iaus.Form.POLYNOMIAL, Iaus.Form.LOGISTIC, Iaus.Form.NORMAL)
                .contains(shape.form())) {
            handles.add(solved("Exponent", 3, shape.from() + 0.35 * length));
        }
        return handles;
    }

    /** A handle for a parameter with no place of its own: it takes the nearest value that puts the curve under the mouse. */
    private Handle solved(String name, int parameter, double at) {
        double now = curve.shape().parameters().get(parameter).value();
        return new Handle(
                name,
                at,
                curve.score(at),
                false,
                true,
                (x, y) -> tuned(
                        parameter,
                        IntStream.rangeClosed(-500, 500)
                                .mapToObj(i -> Axis.snap(now + i * 0.02, SCORE_STEP))
                                .min(Comparator.comparingDouble(value ->
                                        Math.abs(tuned(parameter, value).score(at) - y) + 1e-4 * Math.abs(value - now)))
                                .orElseThrow()));
    }

    private List<Handle> ends(double from, double to) {
        return List.of(
                new Handle(
                        "From",
                        from,
                        curve.low(),
                        true,
                        true,
                        (x, y) -> tuned(0, x).withLow(y)),
                new Handle(
                        "To",
                        to,
                        curve.high(),
                        true,
                        true,
                        (x, y) -> tuned(1, x).withHigh(y)));
    }

    private Handle across(String name, double at, double height, DoubleFunction<Curve> mover) {
        return new Handle(name, at, score(height), true, false, (x, y) -> mover.apply(x));
    }

    private Handle low(double at) {
        return new Handle("Low", at, curve.low(), false, true, (x, y) -> curve.withLow(y));
    }

    private Handle high(double at) {
        return new Handle("High", at, curve.high(), false, true, (x, y) -> curve.withHigh(y));
    }

    private Curve tuned(int parameter, double value) {
        return curve.withShape(curve.shape().withParameter(parameter, value));
    }

    private double span(double one, double other) {
        return axis.snap(Math.abs(other - one));
    }

    private double score(double height) {
        return curve.low() + (curve.high() - curve.low()) * height;
    }

    private static double height(Curve curve, double score) {
        return Axis.snap(ResponseCurves.clamp((score - curve.low()) / (curve.high() - curve.low())), SCORE_STEP / 10);
    }
}
