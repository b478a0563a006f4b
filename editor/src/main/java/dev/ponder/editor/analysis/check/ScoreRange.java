package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Curve;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.editor.analysis.CriticalPoints;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.CompiledCurve;
import dev.ponder.program.Expression;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.ResponseCurves;
import dev.ponder.situation.Value;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The lowest and highest score of one consideration over its inputs' ranges. It can also move its inputs for a search. */
final class ScoreRange {
    final InverseExpression inverse;
    final Input input;
    final PlotRange inputRange;
    final Curve curve;
    private final CompiledCurve compiled;
    private final Expression compiledValue;

    /** The values worth trying: the range's ends and the curve's critical points between them, or each option. */
    private final double[] criticalPoints;

    private final double best;
    private final double worst;
    /** The value at the designer's default, which may be unknown or outside the range; {@link #best} if there is none. */
    private final double atDefault;

    ScoreRange(Consideration consideration, Scorer scorer, Function<String, InputSlots> slots) {
        InputExpression expression = consideration.expression();
        compiledValue = scorer.expression(expression);
        inverse = new InverseExpression(expression, slots);
        inputRange = PlotRange.of(expression, scorer.catalog());
        input = requireNonNull(scorer.catalog().input(expression.input()));
        curve = consideration.curveOver(input);
        compiled = curve.compiled();

        int options = input.tableOptions().size();
        if (!input.type().hasRange()) {
            criticalPoints = options == 0
                    ? new double[] {Double.NaN}
                    : IntStream.range(0, options).asDoubleStream().toArray();
        } else {
            DoubleStream inner =
                    CriticalPoints.of(curve.shape()).filter(x -> x > inputRange.min() && x < inputRange.max());
            criticalPoints = DoubleStream.concat(DoubleStream.of(inputRange.min(), inputRange.max()), inner)
                    .toArray();
        }
        best = extreme(1);
        worst = extreme(-1);
        boolean unknown =
                inverse.inputs().stream().anyMatch(read -> writtenDefault(read.input) instanceof Value.Unknown);
        atDefault = unknown
                ? Double.NaN
                : expression.period() == null && writtenDefault(input) instanceof Value.Scalar scalar
                        ? scalar.number()
                        : best;
    }

    double lowest() {
        return Math.min(scoreAt(worst), scoreAt(atDefault));
    }

    double highest() {
        return Math.max(scoreAt(best), scoreAt(atDefault));
    }

    /** Returns how far its score moves over the values that are known. */
    double span() {
        return Double.isNaN(atDefault) ? scoreAt(best) - scoreAt(worst) : highest() - lowest();
    }

    boolean isUnknownByDefault() {
        return Double.isNaN(atDefault);
    }

    double score(BlackboardPair pair) {
        return scoreAt(ExpressionEvaluator.value(compiledValue, pair.own(), pair.target()));
    }

    private static @Nullable Value writtenDefault(Input input) {
        return input.defaultValue() == null ? null : input.interpret(null).value();
    }

    private double extreme(int sign) {
        return Arrays.stream(criticalPoints)
                .reduce(criticalPoints[0], (a, b) -> sign * scoreAt(b) > sign * scoreAt(a) ? b : a);
    }

    private double scoreAt(double value) {
        return ResponseCurves.score(compiled, value);
    }

    void setExtreme(boolean highest, BlackboardPair pair, SplittableRandom random) {
        inverse.set(highest ? best : worst, pair, random);
    }

    void setToCriticalPoint(BlackboardPair pair, SplittableRandom random) {
        inverse.set(criticalPoints[random.nextInt(criticalPoints.length)], pair, random);
    }

    /** Moves its value by a random step, from the whole range down to a ten-thousandth of it. */
    void nudge(BlackboardPair pair, SplittableRandom random) {
        double moved = ExpressionEvaluator.value(compiledValue, pair.own(), pair.target())
                + random.nextGaussian() * inputRange.length() * Math.pow(10, -4 * random.nextDouble());
        if (!input.type().hasRange() || Double.isNaN(moved)) {
            setToCriticalPoint(pair, random);
        } else {
            inverse.set(inputRange.clamp(moved), pair, random);
        }
    }
}
