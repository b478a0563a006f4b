package dev.ponder.samples.world;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A point or a direction on the floor, in metres. As on a screen, x runs to the right and y down. */
public record Vec(double x, double y) {
    public static final Vec ZERO = new Vec(0, 0);

    /** Returns the direction at an angle in radians. StrictMath gives the same bits on every machine. */
    public static Vec toward(double angle) {
        return new Vec(StrictMath.cos(angle), StrictMath.sin(angle));
    }

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    public Vec plus(double dx, double dy) {
        return new Vec(x + dx, y + dy);
    }

    public Vec to(Vec other) {
        return new Vec(other.x - x, other.y - y);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distance(Vec other) {
        return to(other).length();
    }

    /** Returns the item nearest to this point; the first one wins a tie. */
    public <T> Optional<T> nearest(Stream<T> items, Function<? super T, Vec> place) {
        return items.min(Comparator.comparingDouble(item -> distance(place.apply(item))));
    }

    public double angle() {
        return StrictMath.atan2(y, x);
    }

    /** Returns this direction with a length of 1, or zero if it has none. */
    public Vec unit() {
        double length = length();
        return length == 0 ? ZERO : times(1 / length);
    }

    /** Returns the right-hand side of someone who faces this way. */
    public Vec right() {
        return new Vec(-y, x);
    }

    public Vec clampLength(double length) {
        return length() > length ? unit().times(length) : this;
    }
}
