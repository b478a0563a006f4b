package dev.ponder.editor.analysis.check;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Curve;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.Reading;
import dev.ponder.editor.analysis.Bends;
import dev.ponder.editor.edit.Axis;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.program.CompiledCurve;
import dev.ponder.program.Expression;
import dev.ponder.score.Expressions;
import dev.ponder.score.ResponseCurves;
import dev.ponder.situation.Value;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How a sound consideration scores over the values that its inputs allow. */
final class Response {
    final InverseExpression inverse;
    final Axis axis;
    final Curve curve;
    private final CompiledCurve compiled;
    private final Expression expression;
    private final boolean discrete;
    /** The ends of its range and the landmarks between them, or each option. */
    private final double[] marks;

    private final double best;
    private final double worst;
    /** What it reads where the designer wrote a default, which may be unknown or outside the range. */
    private final double usual;

    Response(Consideration consideration, Scorer scorer, Function<String, Slots> slots) {
        Reading reading = consideration.reading();
        expression = scorer.expression(reading);
        inverse = new InverseExpression(reading, slots);
        axis = Axis.of(reading, scorer.catalog());
        Input input = requireNonNull(scorer.catalog().input(reading.input()));
        curve = consideration.curveOver(input);
        compiled = curve.compiled();
        discrete = !input.type().hasRange();
        marks = discrete
                ? IntStream.range(0, Math.max(1, input.tableOptions().size()))
                        .mapToDouble(option -> input.tableOptions().isEmpty() ? Double.NaN : option)
                        .toArray()
                : DoubleStream.concat(
                                DoubleStream.of(axis.min(), axis.max()),
                                Bends.of(curve.shape()).filter(x -> x > axis.min() && x < axis.max()))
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
            usual = reading.period() == null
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

    double score(Pair pair) {
        return scoreAt(Expressions.value(expression, pair.own(), pair.target()));
    }

    private double scoreAt(double value) {
        return ResponseCurves.score(compiled, value);
    }

    void push(boolean up, Pair pair, SplittableRandom random) {
        inverse.turn(up ? best : worst, pair, random);
    }

    void turnToMark(Pair pair, SplittableRandom random) {
        inverse.turn(marks[random.nextInt(marks.length)], pair, random);
    }

    /** Moves its value by anything from the whole range to a hair. */
    void nudge(Pair pair, SplittableRandom random) {
        double moved = Expressions.value(expression, pair.own(), pair.target())
                + random.nextGaussian() * axis.length() * Math.pow(10, -4 * random.nextDouble());
        if (discrete || Double.isNaN(moved)) {
            turnToMark(pair, random);
        } else {
            inverse.turn(Math.max(axis.min(), Math.min(axis.max(), moved)), pair, random);
        }
    }
}
