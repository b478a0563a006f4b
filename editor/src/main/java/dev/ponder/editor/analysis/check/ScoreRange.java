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

/** How a sound consideration scores over the values that its inputs allow. */
final class ScoreRange {
    final InverseExpression inverse;
    final PlotRange axis;
    final Curve curve;
    private final CompiledCurve compiled;
    private final Expression compiledValue;
    private final boolean discrete;
    /** The ends of its range and the landmarks between them, or each option. */
    private final double[] marks;

    private final double best;
    private final double worst;
    /** What it reads where the designer wrote a default, which may be unknown or outside the range. */
    private final double usual;

    ScoreRange(Consideration consideration, Scorer scorer, Function<String, InputSlots> slots) {
        InputExpression expression = consideration.expression();
        compiledValue = scorer.expression(expression);
        inverse = new InverseExpression(expression, slots);
        axis = PlotRange.of(expression, scorer.catalog());
        Input input = requireNonNull(scorer.catalog().input(expression.input()));
        curve = consideration.curveOver(input);
        compiled = curve.compiled();
        discrete = !input.type().hasRange();
        marks = discrete
                ? IntStream.range(0, Math.max(1, input.tableOptions().size()))
                        .mapToDouble(option -> input.tableOptions().isEmpty() ? Double.NaN : option)
                        .toArray()
                : DoubleStream.concat(
                                DoubleStream.of(axis.min(), axis.max()),
                                CriticalPoints.of(curve.shape()).filter(x -> x > axis.min() && x < axis.max()))
                        .toArray();
        best = Arrays.stream(marks)
                .reduce((one, other) -> scoreAt(other) > scoreAt(one) ? other : one)
                .orElseThrow();
        worst = Arrays.stream(marks)
                .reduce((one, other) -> scoreAt(other) < scoreAt(one) ? other : one)
                .orElseThrow();
        if (inverse.inputs().stream()
                .anyMatch(read -> read.input.preset() != null
                        && read.input.interpret(null).value() instanceof Value.Unknown)) {
            usual = Double.NaN;
        } else {
            usual = expression.period() == null
                            && input.preset() != null
                            && input.interpret(null).value() instanceof Value.Scalar scalar
                    ? scalar.number()
                    : best;
        }
    }

    double lowest() {
        return Math.min(scoreAt(worst), scoreAt(usual));
    }

    double highest() {
        return Math.max(scoreAt(best), scoreAt(usual));
    }

    /** Returns how far its score moves over the values that are known. */
    double span() {
        return Double.isNaN(usual) ? scoreAt(best) - scoreAt(worst) : highest() - lowest();
    }

    boolean isUnknownByDefault() {
        return Double.isNaN(usual);
    }

    double score(BlackboardPair pair) {
        return scoreAt(ExpressionEvaluator.value(compiledValue, pair.own(), pair.target()));
    }

    private double scoreAt(double value) {
        return ResponseCurves.score(compiled, value);
    }

    void push(boolean up, BlackboardPair pair, SplittableRandom random) {
        inverse.turn(up ? best : worst, pair, random);
    }

    void turnToMark(BlackboardPair pair, SplittableRandom random) {
        inverse.turn(marks[random.nextInt(marks.length)], pair, random);
    }

    /** Moves its value by anything from the whole range to a hair. */
    void nudge(BlackboardPair pair, SplittableRandom random) {
        double moved = ExpressionEvaluator.value(compiledValue, pair.own(), pair.target())
                + random.nextGaussian() * axis.length() * Math.pow(10, -4 * random.nextDouble());
        if (discrete || Double.isNaN(moved)) {
            turnToMark(pair, random);
        } else {
            inverse.turn(Math.max(axis.min(), Math.min(axis.max(), moved)), pair, random);
        }
    }
}
