package dev.ponder.editor.edit;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parameter;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Parametric.Form;
import dev.ponder.curve.Points;
import dev.ponder.curve.Table;
import dev.ponder.score.ResponseCurves;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Computes the draggable handles of a response curve from the roles of its parameters. The main handle comes first. */
public final class CurveHandles {
    private static final double SCORE_STEP = 0.01;

    private final Curve curve;
    private final PlotRange axis;

    private CurveHandles(Curve curve, PlotRange axis) {
        this.curve = curve;
        this.axis = axis;
    }

    /** Returns a curve's handles when it is drawn over that axis; a curve with mistakes has none. */
    public static List<CurveHandle> of(Curve curve, PlotRange axis) {
        if (!curve.mistakes().isEmpty()) {
            return List.of();
        }
        CurveHandles handles = new CurveHandles(curve, axis);
        if (curve.shape() instanceof Parametric shape) {
            return shape.form() == null ? handles.byRole(shape) : handles.iaus(shape);
        }
        return curve.shape() instanceof Points line ? handles.points(line) : handles.table((Table) curve.shape());
    }

    /** Returns the axis, widened until it shows every handle. */
    public static PlotRange widened(Curve curve, PlotRange axis) {
        PlotRange wide = axis;
        for (CurveHandle handle : of(curve, axis)) {
            wide = handle.movesAcross() ? wide.including(handle.x()) : wide;
        }
        return wide;
    }

    /** Returns a points curve with a point added, or null if it has one at that x. */
    public static @Nullable Curve withPoint(Curve curve, Points shape, double x, double score) {
        List<Points.Point> points = new ArrayList<>(shape.points());
        points.add(new Points.Point(x, height(curve, score)));
        points.sort(Comparator.comparingDouble(Points.Point::x));
        Curve added = curve.withShape(new Points(points, shape.smooth()));
        return CurveEdits.isUsable(added) ? added : null;
    }

    private List<CurveHandle> byRole(Parametric shape) {
        List<CurveHandle> handles = new ArrayList<>();
        double position = shape.value(0);
        boolean movesLow = false;
        boolean movesHigh = false;
        boolean lowOnRight = false;
        for (int i = 0; i < shape.values().size(); i++) {
            int index = i;
            Parameter parameter = shape.parameters().get(i);
            double value = shape.value(i);
            switch (parameter.role()) {
                case POSITION, END -> {
                    handles.add(position(parameter, index, value));
                    movesLow |= parameter.height() == 0;
                    movesHigh |= parameter.height() == 1;
                }
                case WIDTH -> {
                    lowOnRight = axis.shareOf(position) <= 0.5;
                    handles.add(across(
                            parameter,
                            position + (lowOnRight ? value : -value),
                            x -> withParameter(index, span(position, x))));
                }
                case LENGTH -> {
                    lowOnRight = true;
                    handles.add(
                            0,
                            across(
                                    parameter,
                                    position + value,
                                    x -> withParameter(index, x > position ? span(position, x) : 0)));
                }
                case SLOPE -> {
                    lowOnRight = value < 0;
                    double odds = Math.log(1 / parameter.height() - 1);
                    handles.add(across(
                            parameter,
                            position - odds / value,
                            x -> withParameter(index, Rounding.significant(odds / (position - x), 3))));
                }
                case EXPONENT -> handles.add(0, exponent(shape, index));
                case FACTOR, SHIFT -> handles.add(solved(shape, index, axis.at(0.7)));
            }
        }
        if (!movesLow) {
            handles.add(new CurveHandle(
                    "Low", lowOnRight ? axis.max() : axis.min(), curve.low(), false, true, (x, y) -> curve.withLow(y)));
        }
        if (!movesHigh) {
            handles.add(new CurveHandle(
                    "High",
                    lowOnRight ? axis.min() : axis.max(),
                    curve.high(),
                    false,
                    true,
                    (x, y) -> curve.withHigh(y)));
        }
        return handles;
    }

    /** A position at the bottom or the top of the shape moves that score too. */
    private CurveHandle position(Parameter parameter, int index, double at) {
        if (parameter.height() == 0) {
            return new CurveHandle(
                    name(parameter),
                    at,
                    curve.low(),
                    true,
                    true,
                    (x, y) -> withParameter(index, x).withLow(y));
        }
        return parameter.height() == 1
                ? new CurveHandle(
                        name(parameter),
                        at,
                        curve.high(),
                        true,
                        true,
                        (x, y) -> withParameter(index, x).withHigh(y))
                : across(parameter, at, x -> withParameter(index, x));
    }

    private CurveHandle exponent(Parametric ramp, int index) {
        CurveHandle.Mover mover = (x, y) -> {
            double height = Math.max(0.002, Math.min(0.98, height(curve, y)));
            return withParameter(index, Rounding.significant(Math.log(height) / Math.log(0.5), 2));
        };
        double middle = ramp.value(0) / 2 + ramp.value(1) / 2;
        return new CurveHandle(
                name(ramp.parameters().get(index)),
                middle,
                score(Math.pow(0.5, ramp.value(index))),
                false,
                true,
                mover);
    }

    /** Returns what a parameter's handle and field are called: "Half life". */
    public static String name(Parameter parameter) {
        return NewEntries.capitalised(
                parameter.key().replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT));
    }

    private List<CurveHandle> points(Points shape) {
        return IntStream.range(0, shape.points().size())
                .mapToObj(i -> point(shape, i))
                .toList();
    }

    /** A point stays a step away from its neighbours. */
    private CurveHandle point(Points shape, int i) {
        List<Points.Point> points = shape.points();
        Points.Point point = points.get(i);
        return new CurveHandle("Point " + (i + 1), point.x(), score(point.y()), true, true, (x, y) -> {
            double left =
                    i == 0 ? x : Math.min(point.x(), axis.snap(points.get(i - 1).x() + axis.step()));
            double right = i == points.size() - 1
                    ? Double.POSITIVE_INFINITY
                    : Math.max(point.x(), axis.snap(points.get(i + 1).x() - axis.step()));
            double height = y == score(point.y()) ? point.y() : height(curve, y);
            return curve.withShape(withPoint(shape, i, Math.min(right, Math.max(left, x)), height));
        });
    }

    public static Points withPoint(Points shape, int position, double x, double y) {
        List<Points.Point> points = new ArrayList<>(shape.points());
        points.set(position, new Points.Point(x, y));
        return new Points(points, shape.smooth());
    }

    private List<CurveHandle> table(Table shape) {
        List<Table.Entry> entries = shape.entries();
        return IntStream.range(0, entries.size())
                .mapToObj(i -> new CurveHandle(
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

    /** The IAUS forms share no feature point, so one handle moves both shifts, and the factors are found by search. */
    private List<CurveHandle> iaus(Parametric shape) {
        double from = shape.value(0);
        double to = shape.value(1);
        double length = to - from;
        double middle = from + length * ResponseCurves.clamp(0.5 + shape.value(4));
        double height = curve.score(middle);
        CurveHandle.Mover shift = (x, y) -> curve.withShape(shape.withValue(
                        4, PlotRange.snap(shape.value(4) + (x - middle) / length, SCORE_STEP / 10))
                .withValue(
                        5, PlotRange.snap(shape.value(5) + height(curve, y) - height(curve, height), SCORE_STEP / 10)));
        List<CurveHandle> handles = new ArrayList<>(List.of(
                new CurveHandle("Shift", middle, height, true, true, shift),
                new CurveHandle("From", from, curve.score(from), true, false, (x, y) -> withParameter(0, x)),
                new CurveHandle("To", to, curve.score(to), true, false, (x, y) -> withParameter(1, x)),
                solved(shape, 2, from + 0.7 * length)));
        if (EnumSet.of(Form.POLYNOMIAL, Form.LOGISTIC, Form.NORMAL).contains(shape.form())) {
            handles.add(solved(shape, 3, from + 0.35 * length));
        }
        return handles;
    }

    /** A handle for a parameter that is no position. It searches for the nearest value that puts the curve under the mouse. */
    private CurveHandle solved(Parametric shape, int index, double at) {
        double now = shape.value(index);
        CurveHandle.Mover mover = (x, y) -> IntStream.rangeClosed(-500, 500)
                .mapToObj(i -> PlotRange.snap(now + i * 0.02, SCORE_STEP))
                .min(Comparator.comparingDouble(
                        value -> Math.abs(withParameter(index, value).score(at) - y) + 1e-4 * Math.abs(value - now)))
                .map(value -> withParameter(index, value))
                .orElseThrow();
        return new CurveHandle(name(shape.parameters().get(index)), at, curve.score(at), false, true, mover);
    }

    private CurveHandle across(Parameter parameter, double at, DoubleFunction<Curve> mover) {
        return new CurveHandle(name(parameter), at, score(parameter.height()), true, false, (x, y) -> mover.apply(x));
    }

    private Curve withParameter(int index, double value) {
        return curve.withShape(((Parametric) curve.shape()).withValue(index, value));
    }

    private double span(double one, double other) {
        return axis.snap(Math.abs(other - one));
    }

    private double score(double height) {
        return curve.low() + (curve.high() - curve.low()) * height;
    }

    private static double height(Curve curve, double score) {
        return PlotRange.snap(
                ResponseCurves.clamp((score - curve.low()) / (curve.high() - curve.low())), SCORE_STEP / 10);
    }
}
