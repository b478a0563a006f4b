package dev.ponder.program;

/** The tolerance that lets a game's 32-bit 0.7, which is 0.699999988, meet a designer's 0.7. */
public final class Tolerance {
    private Tolerance() {}

    public static double of(double value) {
        return 1e-9 + 1e-7 * Math.abs(value);
    }

    /** Returns whether a value counts as equal to a designer's constant. */
    public static boolean isNear(double value, double constant) {
        return value == constant || (Math.abs(value - constant) <= of(constant) && !Double.isInfinite(constant));
    }
}
