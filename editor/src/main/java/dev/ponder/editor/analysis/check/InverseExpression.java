package dev.ponder.editor.analysis.check;

import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.program.Expression;
import dev.ponder.situation.Value;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The reverse of an {@link Expression}: it sets inputs, within their ranges, so that the expression comes near a value. */
final class InverseExpression {
    private final InputExpression expression;
    private final InputSlots subject;
    private final @Nullable InputSlots to;
    private final @Nullable InputSlots from;
    private final List<InputSlots> inputs;

    InverseExpression(InputExpression expression, Function<String, InputSlots> slots) {
        this.expression = expression;
        subject = slots.apply(expression.input());
        to = expression.to() instanceof Value.Word word ? slots.apply(word.text()) : null;
        from = expression.from() instanceof Value.Word word ? slots.apply(word.text()) : null;
        inputs = expression.inputs().stream().map(slots).toList();
    }

    /** Returns the inputs that the expression reads, its main input first. */
    List<InputSlots> inputs() {
        return inputs;
    }

    void set(double value, BlackboardPair pair, SplittableRandom random) {
        Measure measure = expression.measure();
        if (measure == null) {
            if (expression.period() != null) {
                subject.setClamped(pair, inRandomPeriod(value, expression.period(), random));
            } else if (!subject.input.isTargetKind()) {
                subject.set(pair, value);
            }
            return;
        }
        for (InputSlots slots : inputs) {
            if (Double.isNaN(slots.get(pair)[0])) {
                slots.randomize(pair, random);
            }
        }
        switch (measure) {
            case X, Y, Z -> {
                double[] vector = subject.get(pair);
                vector[measure == Measure.X ? 0 : measure == Measure.Y ? 1 : 2] = value;
                subject.setClamped(pair, vector);
            }
            case LENGTH, DISTANCE -> setDistance(value, pair, random);
            case ANGLE -> setAngle(Math.toRadians(value), pair, random);
        }
    }

    private double inRandomPeriod(double value, double period, SplittableRandom random) {
        double first = Math.ceil((subject.range.min() - value) / period);
        double last = Math.floor((subject.range.max() - value) / period);
        return value + period * (first + Math.floor(random.nextDouble() * Math.max(0, last - first + 1)));
    }

    /** Moves one end, then the other in case the first was clamped. Diagonals are tried as they allow the longest distance. */
    private void setDistance(double distance, BlackboardPair pair, SplittableRandom random) {
        double[] anchor = point(to, expression.to(), pair);
        double[] direction = unit(
                random.nextBoolean()
                        ? plus(subject.get(pair), -1, anchor)
                        : random.doubles(subject.width)
                                .map(x -> x < 0.5 ? -1 : 1)
                                .toArray());
        if (to != null && random.nextBoolean()) {
            to.setClamped(pair, plus(subject.get(pair), -distance, direction));
            anchor = to.get(pair);
        }
        subject.setClamped(pair, plus(anchor, distance, direction));
        if (to != null) {
            to.setClamped(pair, plus(subject.get(pair), -distance, direction));
        }
    }

    private void setAngle(double angle, BlackboardPair pair, SplittableRandom random) {
        double[] forward = unit(plus(point(to, expression.to(), pair), -1, point(from, expression.from(), pair)));
        double[] sideways = unit(Arrays.copyOf(new double[] {-forward[1], forward[0]}, subject.width));
        double length = Math.max(Math.abs(subject.range.min()), Math.abs(subject.range.max()));
        double[] along = plus(new double[subject.width], length * Math.cos(angle), forward);
        subject.setClamped(pair, plus(along, (random.nextBoolean() ? length : -length) * Math.sin(angle), sideways));
    }

    private double[] point(@Nullable InputSlots slots, @Nullable Value written, BlackboardPair pair) {
        if (slots != null) {
            return slots.get(pair);
        }
        return written instanceof Value.Vector vector
                ? vector.components().stream().mapToDouble(Double::doubleValue).toArray()
                : new double[subject.width];
    }

    private static double[] plus(double[] start, double times, double[] direction) {
        double[] sum = new double[start.length];
        Arrays.setAll(sum, i -> start[i] + times * direction[i]);
        return sum;
    }

    /** Normalizes a vector. One with no direction becomes the x axis. */
    private static double[] unit(double[] vector) {
        double length = Arrays.stream(vector).reduce(0, Math::hypot);
        double[] unit = new double[vector.length];
        Arrays.setAll(unit, i -> length > 0 && Double.isFinite(length) ? vector[i] / length : i == 0 ? 1 : 0);
        return unit;
    }
}
