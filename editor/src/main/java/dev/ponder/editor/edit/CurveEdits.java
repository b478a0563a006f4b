package dev.ponder.editor.edit;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parameter;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Parametric.Form;
import dev.ponder.curve.Points;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Table;
import dev.ponder.design.Consideration;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Member;
import dev.ponder.program.CurveType;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creates response curves for an input's range, rescales them, and converts them to another curve type. */
public final class CurveEdits {
    private static final int SAMPLES = 80;
    private static final int POSITIONS = 20;
    private static final double COST_OF_INVERTING = 1.5;

    private CurveEdits() {}

    /** Returns the curve of a consideration or a group, or null if it has none. */
    public static @Nullable Curve curveOf(@Nullable Member member) {
        return member instanceof Consideration consideration
                ? consideration.curve()
                : member instanceof Group group ? group.curve() : null;
    }

    /** Takes a consideration or a group. */
    public static Member withCurve(Member member, @Nullable Curve curve) {
        return member instanceof Group group ? group.withCurve(curve) : ((Consideration) member).withCurve(curve);
    }

    /** Returns a first curve for an input; a boolean needs none. */
    public static @Nullable Curve starting(Input input, PlotRange axis) {
        if (input.type().hasRange()) {
            return new Curve(Parametric.of(CurveType.LINEAR, axis.min(), axis.max()));
        }
        List<String> options = input.options();
        return input.type().isTrueOrFalse()
                ? null
                : new Curve(new Table(IntStream.range(0, options.size())
                        .mapToObj(
                                i -> new Table.Entry(options.get(i), PlotRange.snap((i + 1.0) / options.size(), 0.01)))
                        .toList()));
    }

    /** Returns how a consideration scores each option of a choice or boolean, as a table. */
    public static Curve asTable(Consideration consideration, Input input) {
        Curve curve = consideration.curveOver(input);
        List<String> options = input.tableOptions();
        return curve.shape() instanceof Table
                ? curve
                : new Curve(new Table(IntStream.range(0, options.size())
                        .mapToObj(i -> new Table.Entry(options.get(i), curve.score(i)))
                        .toList()));
    }

    /** Returns a curve made for values from 0 to 1, stretched over an axis. */
    public static Curve stretched(Curve curve, PlotRange axis) {
        return rescaled(curve, PlotRange.UNIT, axis);
    }

    /** Returns the curve that looks the same over one axis as this one does over another. */
    static Curve rescaled(Curve curve, PlotRange from, PlotRange to) {
        if (from.min() == to.min() && from.max() == to.max()) {
            return curve;
        }
        DoubleUnaryOperator x = value -> PlotRange.snap(to.at(from.shareOf(value)), to.step() / 10);
        Curve rescaled = curve.withShape(rescaled(curve.shape(), x, to.length() / from.length()));
        return isUsable(rescaled) ? rescaled : new Curve(Parametric.of(CurveType.LINEAR, to.min(), to.max()));
    }

    private static Shape rescaled(Shape shape, DoubleUnaryOperator x, double scale) {
        if (shape instanceof Points line) {
            return new Points(
                    line.points().stream()
                            .map(point -> new Points.Point(x.applyAsDouble(point.x()), point.y()))
                            .toList(),
                    line.smooth());
        }
        if (!(shape instanceof Parametric formula)) {
            return shape;
        }
        List<Double> values = new ArrayList<>();
        for (Parameter parameter : formula.parameters()) {
            double value = formula.value(values.size());
            values.add(
                    switch (parameter.role()) {
                        case POSITION, END -> x.applyAsDouble(value);
                        case WIDTH, LENGTH -> Rounding.significant(value * scale, 3);
                        case SLOPE -> Rounding.significant(value / scale, 3);
                        case EXPONENT, FACTOR, SHIFT -> value;
                    });
        }
        return new Parametric(formula.type(), formula.form(), values);
    }

    /** Returns whether a curve can be scored and saved. */
    public static boolean isUsable(Curve curve) {
        return curve.mistakes().isEmpty()
                && Arrays.stream(curve.shape().numbers()).allMatch(Double::isFinite);
    }

    /** Returns the curve of another type that comes closest to this one over an axis. */
    public static Curve converted(Curve curve, CurveType type, PlotRange axis) {
        Curve source = isUsable(curve) ? curve : stretched(Curve.IDENTITY, axis);
        if (type == CurveType.POINTS) {
            return traced(source, axis);
        }
        double[] wanted = IntStream.rangeClosed(0, SAMPLES)
                .mapToDouble(i -> source.score(axis.at((double) i / SAMPLES)))
                .toArray();
        boolean ownEnds = source.low() != source.high() && !(source.shape() instanceof Points);
        double low = ownEnds
                ? Math.min(source.low(), source.high())
                : Arrays.stream(wanted).min().orElse(0);
        double high = ownEnds
                ? Math.max(source.low(), source.high())
                : Arrays.stream(wanted).max().orElse(1);
        Curve ends = high - low < 0.05
                ? Curve.IDENTITY
                : Curve.IDENTITY.withLow(PlotRange.snap(low, 0.01)).withHigh(PlotRange.snap(high, 0.01));
        List<Double> positions = Stream.concat(
                        CurveHandles.of(source, axis).stream()
                                .filter(CurveHandle::movesAcross)
                                .limit(POSITIONS)
                                .map(CurveHandle::x),
                        IntStream.rangeClosed(0, POSITIONS).mapToObj(i -> axis.at((double) i / POSITIONS)))
                .map(axis::snap)
                .distinct()
                .toList();
        Curve best = stretched(new Curve(Shape.example(type)), axis);
        double least = Double.POSITIVE_INFINITY;
        for (double one : positions) {
            for (double other : positions) {
                for (Shape shape : candidates(type, one, other)) {
                    Curve upright = ends.withShape(shape);
                    // These types can fall through their own parameters, so they never need inverting.
                    boolean fallsAlone = type == CurveType.LINEAR || type == CurveType.LOGISTIC;
                    for (Curve candidate : fallsAlone ? List.of(upright) : List.of(upright, upright.inverted())) {
                        double error = isUsable(candidate)
                                ? error(candidate, wanted, axis) * (candidate == upright ? 1 : COST_OF_INVERTING)
                                : Double.POSITIVE_INFINITY;
                        if (error < least) {
                            least = error;
                            best = candidate;
                        }
                    }
                }
            }
        }
        return best;
    }

    /** Returns shapes of a type that lie at one position and reach to another. */
    private static List<Parametric> candidates(CurveType type, double one, double other) {
        if (!(Shape.example(type) instanceof Parametric example)) {
            return List.of();
        }
        Stream<Parametric> shapes = example.form() == null
                ? Stream.of(example)
                : Stream.of(Form.LINEAR, Form.LOGISTIC, Form.NORMAL)
                        .map(form -> new Parametric(type, form, example.values()));
        for (int i = 0; i < example.values().size(); i++) {
            int index = i;
            List<Double> values = switch (example.parameters().get(i).role()) {
                case POSITION -> List.of(one);
                case END -> List.of(other);
                case WIDTH, LENGTH -> List.of(Rounding.significant(Math.abs(other - one) / 2, 2));
                case SLOPE ->
                    List.of(Rounding.significant(4 / (other - one), 2), Rounding.significant(2.5 / (other - one), 2));
                case EXPONENT -> List.of(2.0, 4.0, 0.5);
                case FACTOR, SHIFT -> List.of(example.value(i));
            };
            shapes = shapes.flatMap(shape -> values.stream().map(value -> shape.withValue(index, value)));
        }
        return shapes.toList();
    }

    private static double error(Curve candidate, double[] wanted, PlotRange axis) {
        // The constant lets the cost of inverting settle a tie between two exact fits.
        double error = 1e-9;
        for (int i = 0; i <= SAMPLES; i++) {
            double off = candidate.score(axis.at((double) i / SAMPLES)) - wanted[i];
            error += off * off;
        }
        return error;
    }

    /** Starts from the two ends and adds a point wherever the line is still farthest from the curve. */
    private static Curve traced(Curve source, PlotRange axis) {
        boolean smooth =
                source.shape().type() != CurveType.LINEAR && source.shape().type() != CurveType.STEP;
        TreeSet<Double> xs = new TreeSet<>(List.of(axis.min(), axis.max()));
        while (true) {
            Curve traced = new Curve(new Points(
                    xs.stream()
                            .map(x -> new Points.Point(x, PlotRange.snap(source.score(x), 0.01)))
                            .toList(),
                    smooth));
            ToDoubleFunction<Double> gap = x -> Math.abs(traced.score(x) - source.score(x));
            double worst = IntStream.range(1, 200)
                    .mapToObj(i -> axis.snap(axis.at(i / 200.0)))
                    .max(Comparator.comparingDouble(gap))
                    .orElseThrow();
            if (xs.size() == 8 || gap.applyAsDouble(worst) < 0.03 || !xs.add(worst)) {
                return traced;
            }
        }
    }
}
