package dev.ponder.editor.analysis.why;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Shape;
import dev.ponder.design.Catalog;
import dev.ponder.design.InputExpression;
import dev.ponder.editor.analysis.CriticalPoints;
import dev.ponder.editor.analysis.LineSearch;
import dev.ponder.editor.edit.PlotRange;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The positions along an input axis at which some curve bends, peaks or jumps. An even scan could miss a narrow peak. */
final class AxisCriticalPoints {
    private static final int MIN_POINTS = 200;
    private static final int MAX_POINTS = 3000;
    private static final int MAX_ROWS_SCORED = 200_000;
    private static final int PERIODS_EACH_WAY = 12;
    private static final int SCAN_STEPS = 16;
    /** A formula may rise and fall any number of times, so it is scanned more finely than a measure. */
    private static final int FORMULA_STEPS = 48;

    private static final int MAX_FORMULAS = 48;

    private AxisCriticalPoints() {}

    /** Returns those within the range, and the start. The more rows each costs to score, the fewer are returned. */
    static Set<Double> of(LeadFunction lead, Catalog catalog, PlotRange range, double start) {
        int limit = Math.max(MIN_POINTS, Math.min(MAX_POINTS, MAX_ROWS_SCORED / lead.rows()));
        Set<Double> points = new HashSet<>(Set.of(start));
        int formulasLeft = MAX_FORMULAS;
        for (LeadFunction.Reader reader : lead.readers()) {
            if (points.size() >= limit) {
                break;
            }
            InputExpression expression = reader.consideration().expression();
            Curve curve = reader.consideration().curveOver(requireNonNull(catalog.input(expression.input())));
            DoubleUnaryOperator input = lead.curveInput(reader);
            if (catalog.readsDerived(expression)) {
                if (formulasLeft-- > 0) {
                    double[] values = values(curve.shape(), expression.period(), input.applyAsDouble(start))
                            .toArray();
                    throughFormula(input, range, values).limit(limit).forEach(points::add);
                    for (DoubleUnaryOperator difference :
                            lead.comparisons(reader).limit(formulasLeft).toList()) {
                        formulasLeft--;
                        throughFormula(difference, range, 0).forEach(points::add);
                    }
                }
                continue;
            }
            boolean direct = expression.measure() == null;
            // Along a line, a distance or an angle has one extreme at most. Between these ends it is monotonic.
            DoubleStream extremes = direct
                    ? DoubleStream.empty()
                    : DoubleStream.of(maximum(input, range), maximum(x -> -input.applyAsDouble(x), range));
            double[] ends = DoubleStream.concat(DoubleStream.of(range.min(), range.max()), extremes)
                    .sorted()
                    .distinct()
                    .toArray();
            DoubleStream.of(ends).forEach(points::add);
            for (int i = 1; i < ends.length; i++) {
                double nearest = input.applyAsDouble(Math.max(ends[i - 1], Math.min(ends[i], start)));
                DoubleStream values = values(curve.shape(), expression.period(), nearest);
                invert(input, ends[i - 1], ends[i], values, direct).forEach(points::add);
            }
        }
        return points;
    }

    /** Returns where any function turns, stops being known, or takes one of the values, as far as a scan shows. */
    private static DoubleStream throughFormula(DoubleUnaryOperator function, PlotRange range, double... values) {
        double[] xs = IntStream.rangeClosed(0, FORMULA_STEPS)
                .mapToDouble(step -> range.clamp(range.at((double) step / FORMULA_STEPS)))
                .toArray();
        double[] ys = DoubleStream.of(xs).map(function).toArray();
        DoubleStream.Builder found = DoubleStream.builder();
        for (int i = 0; i < xs.length; i++) {
            int left = Math.max(0, i - 1);
            int right = Math.min(FORMULA_STEPS, i + 1);
            double sign = Math.signum(Math.signum(ys[i] - ys[left]) + Math.signum(ys[i] - ys[right]));
            if (Math.abs(sign) == 1) {
                found.add(LineSearch.maximum(x -> sign * function.applyAsDouble(x), xs[left], xs[i], xs[right]));
            }
            for (int other : new int[] {left, right}) {
                if (!Double.isNaN(ys[i]) && Double.isNaN(ys[other])) {
                    found.add(LineSearch.boundary(x -> !Double.isNaN(function.applyAsDouble(x)), xs[i], xs[other]));
                }
            }
        }
        double[] turns = found.build().toArray();
        double[] ends = DoubleStream.concat(DoubleStream.of(xs), DoubleStream.of(turns))
                .sorted()
                .distinct()
                .toArray();
        // Both sides of each crossing, as the function may jump there.
        DoubleStream crossings = IntStream.range(1, ends.length)
                .boxed()
                .flatMapToDouble(i -> invert(function, ends[i - 1], ends[i], DoubleStream.of(values), false))
                .flatMap(x -> DoubleStream.of(x, range.clamp(Math.nextUp(x))));
        // The value itself may lie on a step of the scan, where no crossing shows.
        DoubleStream hits = IntStream.range(0, xs.length)
                .filter(i -> DoubleStream.of(values).anyMatch(value -> value == ys[i]))
                .mapToDouble(i -> xs[i]);
        return Stream.of(DoubleStream.of(turns), hits, crossings).flatMapToDouble(positions -> positions);
    }

    /** Returns a curve's critical points; with a period, repeated over the periods around one value. */
    private static DoubleStream values(Shape shape, @Nullable Double period, double around) {
        if (period == null) {
            return CriticalPoints.of(shape);
        }
        double first = Math.floor(around / period);
        DoubleStream inner = CriticalPoints.of(shape).filter(value -> value > 0 && value < period);
        return DoubleStream.concat(inner, DoubleStream.of(0, period * (1 - 1e-9)))
                .flatMap(value -> IntStream.rangeClosed(-PERIODS_EACH_WAY, PERIODS_EACH_WAY)
                        .mapToDouble(i -> value + (first + i) * period));
    }

    /** Returns where a monotonic function takes each of the values that it reaches between two positions. */
    private static DoubleStream invert(
            DoubleUnaryOperator function, double low, double high, DoubleStream values, boolean identity) {
        double atLow = function.applyAsDouble(low);
        double atHigh = function.applyAsDouble(high);
        DoubleStream reached = values.filter(y -> y > Math.min(atLow, atHigh) && y < Math.max(atLow, atHigh));
        return identity
                ? reached
                : reached.map(y -> LineSearch.boundary(x -> (function.applyAsDouble(x) < y) == (atLow < y), low, high));
    }

    private static double maximum(DoubleUnaryOperator function, PlotRange range) {
        IntFunction<Double> at = step -> range.clamp(range.at((double) step / SCAN_STEPS));
        int best = IntStream.rangeClosed(0, SCAN_STEPS)
                .boxed()
                .max(Comparator.comparingDouble(step -> function.applyAsDouble(at.apply(step))))
                .orElseThrow();
        return LineSearch.maximum(function, at.apply(best - 1), at.apply(best), at.apply(best + 1));
    }
}
