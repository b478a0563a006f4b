package dev.ponder.curve;

import java.util.ArrayList;
import java.util.List;

/** A shape stretched between two scores. Swapping {@code low} and {@code high} turns it upside down. */
public record Curve(Shape shape, double low, double high) {
    /** What a consideration with no curve does: it clamps its value to 0..1. */
    public static final Curve IDENTITY = new Curve(new Linear(0, 1));

    public Curve(Shape shape) {
        this(shape, 0, 1);
    }

    /** Returns the score of a value; an unknown one (NaN) scores 0. */
    public double score(double x) {
        if (Double.isNaN(x)) {
            return 0;
        }
        double height = clamp(at(x));
        return low == 0 && high == 1 ? height : clamp(low + (high - low) * height);
    }

    /** The JIT cannot inline a call that goes to many classes, so the common shapes are named. Any other works as it is. */
    private double at(double x) {
        if (shape instanceof Linear linear) {
            return linear.at(x);
        }
        if (shape instanceof Logistic logistic) {
            return logistic.at(x);
        }
        if (shape instanceof Power power) {
            return power.at(x);
        }
        if (shape instanceof Gaussian gaussian) {
            return gaussian.at(x);
        }
        return shape instanceof Decay decay ? decay.at(x) : shape.at(x);
    }

    public List<String> mistakes() {
        List<String> mistakes = new ArrayList<>(shape.mistakes());
        if (!isScore(low)) {
            mistakes.add("low must be within 0..1");
        }
        if (!isScore(high)) {
            mistakes.add("high must be within 0..1");
        }
        return mistakes;
    }

    public Curve inverted() {
        return new Curve(shape, /* low= */ high, /* high= */ low);
    }

    public Curve withShape(Shape shape) {
        return new Curve(shape, low, high);
    }

    public Curve withLow(double low) {
        return new Curve(shape, low, high);
    }

    public Curve withHigh(double high) {
        return new Curve(shape, low, high);
    }

    /** Limits a number to 0..1; NaN becomes 0. */
    public static double clamp(double number) {
        return number > 0 ? (number < 1 ? number : 1) : 0;
    }

    static boolean isScore(double number) {
        return number >= 0 && number <= 1;
    }
}
