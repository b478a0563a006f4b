package dev.ponder.editor.analysis.check;

import dev.ponder.curve.Curve;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.Reading;
import dev.ponder.editor.analysis.Bends;
import dev.ponder.editor.edit.Axis;
import dev.ponder.former.score.Probe;
import dev.ponder.former.score.Scorer;
import dev.ponder.situation.Value;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How a sound consideration scores over the values that its inputs allow. */
final class Response {
    final InverseProbe inverse;
    final Axis axis;
    final Curve curve;
    private final Probe probe;
    private final boolean discrete;
    /** The ends of its range and the landmarks between them, or each option. */
    private final double[] marks;

    private final double best;
    private final double worst;
    /** What it reads where the designer wrote a default, which may be unknown or outside the range. */
    private final double usual;

    Response(Consideration consideration, Scorer scorer, Function<String, Slots> slots) {
        Reading reading = consideration.reading();
        probe = new Probe(reading, scorer.catalog(), scorer.layout());
        inverse = new InverseProbe(reading, slots);
        axis = Axis.of(reading, scorer.catalog());
        Input input = probe.input();
        curve = consideration.curveOver(input);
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
                .reduce((one, other) -> curve.score(other) > curve.score(one) ? other : one)
                .orElseThrow();
        worst = Arrays.stream(marks)
                .reduce((one, other) -> curve.score(other) < curve.score(one) ? other : one)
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
        return Math.min(curve.score(worst), curve.score(usual));
    }

    double highest() {
        return Math.max(curve.score(best), curve.score(usual));
    }

    /** Returns how far its score moves over the values that are known. */
    double span() {
        return Double.isNaN(usual) ? curve.score(best) - curve.score(worst) : highest() - lowest();
    }

    boolean isUnknownByDefault() {
        return Double.isNaN(usual);
    }

    double score(Pair pair) {
        return curve.score(probe.read(pair.own(), pair.target()));
    }

    void push(boolean up, Pair pair, SplittableRandom random) {
        inverse.turn(up ? best : worst, pair, random);
    }

    void turnToMark(Pair pair, SplittableRandom random) {
        inverse.turn(marks[random.nextInt(marks.length)], pair, random);
    }

    /** Moves its value by anything from the whole range to a hair. */
    void nudge(Pair pair, SplittableRandom random) {
        double moved = probe.read(pair.own(), pair.target())
                + random.nextGaussian() * axis.length() * Math.pow(10, -4 * random.nextDouble());
        if (discrete || Double.isNaN(moved)) {
            turnToMark(pair, random);
        } else {
            inverse.turn(Math.max(axis.min(), Math.min(axis.max(), moved)), pair, random);
        }
    }
}
