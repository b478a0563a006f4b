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
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.program.CurveType;
import dev.ponder.text.Rounding;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes curves that suit a range, or that resemble another curve. */
public final class Curves {
    private static final int SAMPLES = 80;
    private static final int POSITIONS = 20;
    private static final double COST_OF_INVERTING = 1.5;
    private static final Axis UNIT = new Axis(0, 1, "");

    private Curves() {}

    /** Returns a first curve for an input; a boolean needs none. */
    public static @Nullable Curve starting(Input input, Axis axis) {
        if (input.type().hasRange()) {
            return new Curve(new Linear(axis.min(), axis.max()));
        }
        List<String> options = input.options();
        return input.type().isTrueOrFalse()
                ? null
                : new Curve(new Table(IntStream.range(0, options.size())
                        .mapToObj(i -> new Table.Entry(options.get(i), Axis.snap((i + 1.0) / options.size(), 0.01)))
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
    public static Curve stretched(Curve curve, Axis axis) {
        return rescaled(curve, UNIT, axis);
    }

    /** Returns the curve that looks the same over one axis as this one does over another. */
    static Curve rescaled(Curve curve, Axis from, Axis to) {
        if (from.min() == to.min() && from.max() == to.max()) {
            return curve;
        }
        double scale = to.length() / from.length();
        DoubleUnaryOperator x = value -> Axis.snap(to.at(from.shareOf(value)), to.step() / 10);
        DoubleUnaryOperator width = value -> Rounding.significant(value * scale, 3);
        Curve rescaled = curve.withShape(curve.shape().accept(new Shape.Visitor<Shape>() {
            @Override
            public Shape linear(Linear shape) {
                return new Linear(x.applyAsDouble(shape.from()), x.applyAsDouble(shape.to()));
            }

            @Override
            public Shape power(Power shape) {
                return new Power(x.applyAsDouble(shape.from()), x.applyAsDouble(shape.to()), shape.exponent());
            }

            @Override
            public Shape logistic(Logistic shape) {
                return new Logistic(
                        x.applyAsDouble(shape.midpoint()), Rounding.significant(shape.steepness() / scale, 3));
            }

            @Override
            public Shape gaussian(Gaussian shape) {
                return new Gaussian(x.applyAsDouble(shape.mean()), width.applyAsDouble(shape.sigma()));
            }

            @Override
            public Shape step(Step shape) {
                return new Step(x.applyAsDouble(shape.threshold()));
            }

            @Override
            public Shape decay(Decay shape) {
                return new Decay(x.applyAsDouble(shape.from()), width.applyAsDouble(shape.halfLife()));
            }

            @Override
            public Shape points(Points shape) {
                return shape.withPoints(shape.points().stream()
                        .map(point -> new Points.Point(x.applyAsDouble(point.x()), point.y()))
                        .toList());
            }

            @Override
            public Shape table(Table shape) {
                return shape;
            }

            @Override
            public Shape iaus(Iaus shape) {
                return shape.withParameter(0, x.applyAsDouble(shape.from()))
                        .withParameter(1, x.applyAsDouble(shape.to()));
            }
        }));
        return isUsable(rescaled) ? rescaled : new Curve(new Linear(to.min(), to.max()));
    }

    /** Returns whether a curve can be scored and saved. */
    public static boolean isUsable(Curve curve) {
        return curve.mistakes().isEmpty()
                && curve.shape().parameters().stream().allMatch(parameter -> Double.isFinite(parameter.value()))
                && !(curve.shape() instanceof Points points
                        && points.points().stream().anyMatch(point -> !Double.isFinite(point.x())));
    }

    /** Returns the curve of another type that comes closest to this one over an axis. */
    public static Curve converted(Curve curve, CurveType type, Axis axis) {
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
                : Curve.IDENTITY.withLow(Axis.snap(low, 0.01)).withHigh(Axis.snap(high, 0.01));
        List<Double> positions = Stream.concat(
                        Handles.of(source, axis).stream()
                                .filter(Handle::movesAcross)
                                .limit(POSITIONS)
                                .map(Handle::x),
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
                    // These two fall by their own numbers, so they need never be upside down.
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

    private static List<Shape> candidates(CurveType type, double one, double other) {
        double width = Rounding.significant(Math.abs(other - one) / 2, 2);
        return switch (type) {
            case LINEAR -> List.of(new Linear(one, other));
            case POWER -> List.of(new Power(one, other, 2), new Power(one, other, 4), new Power(one, other, 0.5));
            case LOGISTIC ->
                List.of(
                        new Logistic(one, Rounding.significant(4 / (other - one), 2)),
                        new Logistic(one, Rounding.significant(2.5 / (other - one), 2)));
            case GAUSSIAN -> List.of(new Gaussian(one, width));
            case STEP -> List.of(new Step(one));
            case DECAY -> List.of(new Decay(one, width));
            case IAUS ->
                Stream.of(Iaus.Form.LINEAR, Iaus.Form.LOGISTIC, Iaus.Form.NORMAL)
                        .<Shape>map(form -> new Iaus(form, one, other, 1, 1, 0, 0))
                        .toList();
            case POINTS, TABLE -> List.of();
        };
    }

    private static double error(Curve candidate, double[] wanted, Axis axis) {
        // The constant lets the cost of inverting settle a tie between two exact fits.
        double error = 1e-9;
        for (int i = 0; i <= SAMPLES; i++) {
            double off = candidate.score(axis.at((double) i / SAMPLES)) - wanted[i];
            error += off * off;
        }
        return error;
    }

    /** Starts from the two ends and adds a point wherever the line is still farthest from the curve. */
    private static Curve traced(Curve source, Axis axis) {
        boolean smooth =
                source.shape().type() != CurveType.LINEAR && source.shape().type() != CurveType.STEP;
        TreeSet<Double> xs = new TreeSet<>(List.of(axis.min(), axis.max()));
        while (true) {
            Curve traced = new Curve(new Points(
                    xs.stream()
                            .map(x -> new Points.Point(x, Axis.snap(source.score(x), 0.01)))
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
