package dev.ponder.editor.analysis.check;

import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.program.Expression;
import dev.ponder.score.Blackboard;
import dev.ponder.situation.Value;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The reverse of an {@link Expression}: it sets inputs, within their ranges, so that a reading comes out at or near a value. */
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

    /** Returns the inputs that it reads, its subject first. */
    List<InputSlots> inputs() {
        return inputs;
    }

    void turn(double value, BlackboardPair pair, SplittableRandom random) {
        Blackboard board = pair.holding(subject);
        Measure measure = expression.measure();
        if (measure == null) {
            if (expression.period() != null) {
                subject.approach(board, unwrapped(value, expression.period(), random));
            } else if (!subject.input.isTargetKind()) {
                subject.set(board, value);
            }
            return;
        }
        for (InputSlots slots : inputs) {
            if (Double.isNaN(slots.get(pair.holding(slots))[0])) {
                slots.draw(pair.holding(slots), random);
            }
        }
        switch (measure) {
            case X, Y, Z -> {
                double[] vector = subject.get(board);
                vector[measure == Measure.X ? 0 : measure == Measure.Y ? 1 : 2] = value;
                subject.approach(board, vector);
            }
            case LENGTH, DISTANCE -> part(value, pair, random);
            case ANGLE -> rotate(Math.toRadians(value), pair, random);
        }
    }

    private double unwrapped(double value, double period, SplittableRandom random) {
        double fewest = Math.ceil((subject.axis().min() - value) / period);
        double most = Math.floor((subject.axis().max() - value) / period);
        return value + period * (fewest + Math.floor(random.nextDouble() * Math.max(0, most - fewest + 1)));
    }

    /** Moves one end, and then the other if the range was in the way. The longest distances lie along a diagonal. */
    private void part(double distance, BlackboardPair pair, SplittableRandom random) {
        Blackboard board = pair.holding(subject);
        double[] anchor = point(to, expression.to(), pair);
        double[] way = unit(
                random.nextBoolean()
                        ? plus(subject.get(board), -1, anchor)
                        : random.doubles(subject.width)
                                .map(coin -> coin < 0.5 ? -1 : 1)
                                .toArray());
        if (to != null && random.nextBoolean()) {
            to.approach(pair.holding(to), plus(subject.get(board), -distance, way));
            anchor = to.get(pair.holding(to));
        }
        subject.approach(board, plus(anchor, distance, way));
        if (to != null) {
            to.approach(pair.holding(to), plus(subject.get(board), -distance, way));
        }
    }

    private void rotate(double angle, BlackboardPair pair, SplittableRandom random) {
        double[] ahead = unit(plus(point(to, expression.to(), pair), -1, point(from, expression.from(), pair)));
        double[] aside = new double[subject.width];
        aside[0] = -ahead[1];
        aside[1] = ahead[0];
        double length =
                Math.max(Math.abs(subject.axis().min()), Math.abs(subject.axis().max()));
        double[] along = plus(new double[subject.width], length * Math.cos(angle), ahead);
        subject.approach(
                pair.holding(subject),
                plus(along, (random.nextBoolean() ? length : -length) * Math.sin(angle), unit(aside)));
    }

    private double[] point(@Nullable InputSlots slots, @Nullable Value written, BlackboardPair pair) {
        if (slots != null) {
            return slots.get(pair.holding(slots));
        }
        return written instanceof Value.Vector vector
                ? vector.components().stream().mapToDouble(Double::doubleValue).toArray()
                : new double[subject.width];
    }

    private static double[] plus(double[] start, double times, double[] way) {
        double[] sum = new double[start.length];
        Arrays.setAll(sum, i -> start[i] + times * way[i]);
        return sum;
    }

    /** A vector with no direction is given that of x. */
    private static double[] unit(double[] vector) {
        double length = Arrays.stream(vector).reduce(0, Math::hypot);
        double[] unit = new double[vector.length];
        Arrays.setAll(unit, i -> length > 0 && Double.isFinite(length) ? vector[i] / length : i == 0 ? 1 : 0);
        return unit;
    }
}
