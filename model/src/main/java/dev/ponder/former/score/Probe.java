package dev.ponder.former.score;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.Measure;
import dev.ponder.design.Reading;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Reading} with its names looked up: it takes one number from the facts. */
public final class Probe {
    /** Where a value lies: among the character's facts, the target's, or in a literal. */
    private static final class Source {
        private final @Nullable Input input;
        private final boolean ofTarget;
        private final int slot;
        private final int width;
        private final double @Nullable [] literal;

        Source(Input input, Layout layout) {
            this.input = input;
            ofTarget = input.belongsToTarget();
            slot = layout.slot(input);
            width = input.width();
            literal = null;
        }

        Source(List<Double> components) {
            input = null;
            ofTarget = false;
            slot = 0;
            width = components.size();
            literal = components.stream().mapToDouble(Double::doubleValue).toArray();
        }

        double get(int axis, Facts own, @Nullable Facts target) {
            if (axis >= width) {
                return 0;
            }
            if (literal != null) {
                return literal[axis];
            }
            Facts facts = ofTarget ? target : own;
            return facts == null ? Double.NaN : facts.numbers[slot + axis];
        }

        double ask(Facts own, @Nullable Facts target) {
            Facts facts = ofTarget ? target : own;
            return facts == null ? Double.NaN : facts.ask(slot);
        }
    }

    private static final Source ORIGIN = new Source(List.of());

    private final Input input;
    private final boolean predicate;
    private final Source subject;
    private final Source to;
    private final Source from;
    private final @Nullable Measure measure;
    private final double period;

    /** Takes a reading in which {@link ReadingCheck} finds no mistake. */
    public Probe(Reading reading, Catalog catalog, Layout layout) {
        input = requireNonNull(catalog.input(reading.input()));
        predicate = input.type() == InputType.PREDICATE;
        subject = new Source(input, layout);
        to = point(reading.to(), catalog, layout);
        from = point(reading.from(), catalog, layout);
        measure = reading.measure();
        period = requireNonNullElse(reading.period(), 0.0);
    }

    private static Source point(@Nullable Value point, Catalog catalog, Layout layout) {
        if (point == null) {
            return ORIGIN;
        }
        return point instanceof Value.Vector vector
                ? new Source(vector.components())
                : new Source(requireNonNull(catalog.input(point.text())), layout);
    }

    public Input input() {
        return input;
    }

    boolean reads(Set<Input> inputs) {
        return Stream.of(subject, to, from).anyMatch(source -> source.input != null && inputs.contains(source.input));
    }

    /** Returns the slot of the character's own facts that holds the number as it is, unless it takes more to read. */
    OptionalInt plainSlot() {
        return predicate || subject.ofTarget || measure != null || period != 0
                ? OptionalInt.empty()
                : OptionalInt.of(subject.slot);
    }

    /** Returns the number, or NaN if it is unknown, as everything of the target's is when there is none. */
    public double read(Facts own, @Nullable Facts target) {
        if (predicate) {
            return subject.ask(own, target);
        }
        double number = measure == null ? subject.get(0, own, target) : measure(measure, own, target);
        if (period == 0) {
            return number;
        }
        double wrapped = number % period;
        // A tiny negative remainder rounds up to the period itself, hence the second remainder.
        return wrapped < 0 ? (wrapped + period) % period : wrapped;
    }

    private double measure(Measure how, Facts own, @Nullable Facts target) {
        double x = subject.get(0, own, target);
        double y = subject.get(1, own, target);
        double z = subject.get(2, own, target);
        if (Double.isNaN(x) || Double.isNaN(y) || Double.isNaN(z)) {
            return Double.NaN;
        }
        double toX = to.get(0, own, target) - from.get(0, own, target);
        double toY = to.get(1, own, target) - from.get(1, own, target);
        double toZ = to.get(2, own, target) - from.get(2, own, target);
        return switch (how) {
            case X -> x;
            case Y -> y;
            case Z -> z;
            case LENGTH, DISTANCE -> length(x - toX, y - toY, z - toZ);
            case ANGLE -> angle(x, y, z, toX, toY, toZ);
        };
    }

    private static double length(double x, double y, double z) {
        double square = x * x + y * y + z * z;
        boolean outOfRange = square == Double.POSITIVE_INFINITY || square < Double.MIN_NORMAL;
        return outOfRange ? Math.hypot(Math.hypot(x, y), z) : Math.sqrt(square);
    }

    private static double angle(double x, double y, double z, double toX, double toY, double toZ) {
        double one = length(x, y, z);
        double other = length(toX, toY, toZ);
        if (!Double.isNaN(other) && (one == 0 || other == 0)) {
            return 0;
        }
        // From the chord and its complement between unit vectors: exact near 0 and 180, where acos is not.
        double apart = length(x / one - toX / other, y / one - toY / other, z / one - toZ / other);
        double along = length(x / one + toX / other, y / one + toY / other, z / one + toZ / other);
        return Math.toDegrees(2 * Math.atan2(apart, along));
    }
}
