package dev.ponder.editor.analysis.why;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Shape;
import dev.ponder.design.InputExpression;
import dev.ponder.editor.analysis.CriticalPoints;
import dev.ponder.editor.edit.PlotRange;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The positions of a dial at which some curve bends, peaks or jumps. A scan alone would step over a thin one. */
final class AxisCriticalPoints {
    private static final int FEWEST = 200;
    private static final int MOST = 3000;
    private static final int ROWS_TO_SCORE = 200_000;
    private static final int PERIODS_EACH_WAY = 12;
    private static final int SCAN = 16;

    private AxisCriticalPoints() {}

    /** Returns those on the axis, and the start. The more rows each costs to score, the fewer there are. */
    static Set<Double> of(RivalScores.Trial trial, PlotRange range, double start) {
        int most = Math.max(FEWEST, Math.min(MOST, ROWS_TO_SCORE / trial.rows()));
        Set<Double> marks = new HashSet<>(Set.of(start));
        for (RivalScores.Reader reader : trial.readers()) {
            if (marks.size() >= most) {
                break;
            }
            InputExpression expression = reader.consideration().expression();
            Shape shape = reader.consideration()
                    .curveOver(requireNonNull(trial.catalog().input(expression.input())))
                    .shape();
            DoubleUnaryOperator gauge = trial.gauge(expression.withPeriod(null), reader.target());
            // Along a line, a distance or an angle turns round once at most.
            double[] ends = expression.measure() == null
                    ? new double[] {range.min(), range.max()}
                    : DoubleStream.of(
                                    range.min(),
                                    top(gauge, range),
                                    top(position -> -gauge.applyAsDouble(position), range),
                                    range.max())
                            .sorted()
                            .distinct()
                            .toArray();
            DoubleStream.of(ends).forEach(marks::add);
            for (int i = 1; i < ends.length; i++) {
                double nearest = gauge.applyAsDouble(Math.max(ends[i - 1], Math.min(ends[i], start)));
                positions(
                                gauge,
                                ends[i - 1],
                                ends[i],
                                values(shape, expression.period(), nearest),
                                expression.measure() == null)
                        .forEach(marks::add);
            }
        }
        return marks;
    }

    /** Returns the values at which a shape does something, in the periods about one value if it has a period. */
    private static DoubleStream values(Shape shape, @Nullable Double period, double about) {
        if (period == null) {
            return CriticalPoints.of(shape);
        }
        double first = Math.floor(about / period);
        return DoubleStream.concat(
                        CriticalPoints.of(shape).filter(value -> value > 0 && value < period),
                        DoubleStream.of(0, period * (1 - 1e-9)))
                .flatMap(value -> IntStream.rangeClosed(-PERIODS_EACH_WAY, PERIODS_EACH_WAY)
                        .mapToDouble(turns -> value + (first + turns) * period));
    }

    /** Returns where a gauge that only rises, or only falls, shows each of the values that it reaches. */
    private static DoubleStream positions(
            DoubleUnaryOperator gauge, double low, double high, DoubleStream values, boolean plain) {
        double atLow = gauge.applyAsDouble(low);
        double atHigh = gauge.applyAsDouble(high);
        return values.filter(value -> value > Math.min(atLow, atHigh) && value < Math.max(atLow, atHigh))
                .map(value -> plain
                        ? value
                        : LeadScan.border(
                                position -> (gauge.applyAsDouble(position) < value) == (atLow < value), low, high));
    }

    private static double top(DoubleUnaryOperator gauge, PlotRange range) {
        DoubleUnaryOperator at = step -> Math.max(range.min(), Math.min(range.max(), range.at(step / SCAN)));
        int best = IntStream.rangeClosed(0, SCAN)
                .boxed()
                .max(Comparator.comparingDouble(step -> gauge.applyAsDouble(at.applyAsDouble(step))))
                .orElseThrow();
        return LeadScan.peak(gauge, at.applyAsDouble(best - 1), at.applyAsDouble(best), at.applyAsDouble(best + 1));
    }
}
