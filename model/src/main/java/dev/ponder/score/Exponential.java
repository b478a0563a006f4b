package dev.ponder.score;

/**
 * Powers of 2 and of e, to about 15 digits. They are faster than the JDK's, and use only plain arithmetic, so that every
 * platform and every port gets the same bits.
 */
final class Exponential {
    private static final double LN_2 = 0.6931471805599453;
    private static final double LOG2_E = 1.4426950408889634;
    private static final int STEP_BITS = 8;
    private static final int STEPS = 1 << STEP_BITS;
    /** Adding this rounds a number to a multiple of 1 / STEPS, and leaves the count of steps in the low bits. */
    private static final double ROUNDER = 0x1.8p52 / STEPS;

    /** The bits of 2 ^ (i / STEPS). */
    private static final long[] POWERS = new long[STEPS];

    static {
        for (int i = 0; i < STEPS; i++) {
            double taylor = 1;
            for (int n = 20; n > 0; n--) {
                taylor = 1 + taylor * (LN_2 * i / STEPS) / n;
            }
            POWERS[i] = Double.doubleToRawLongBits(taylor);
        }
    }

    private Exponential() {}

    static double exp(double x) {
        return exp2(x * LOG2_E);
    }

    /** It is exact for a whole number. */
    static double exp2(double x) {
        return Math.abs(x) < 1000 ? ordinary(x) : extreme(x);
    }

    private static double ordinary(double x) {
        double shifted = x + ROUNDER;
        long steps = Double.doubleToRawLongBits(shifted);
        double power = Double.longBitsToDouble(POWERS[(int) steps & (STEPS - 1)] + (steps >> STEP_BITS << 52));
        double r = (x - (shifted - ROUNDER)) * LN_2;
        double square = r * r;
        return power + power * (r + square * (0.5 + r * (1.0 / 6) + square * (1.0 / 24)));
    }

    private static double extreme(double x) {
        return x < 0 ? ordinary(Math.max(x, -1100) + 200) * 0x1p-200 : ordinary(Math.min(x, 1100) - 200) * 0x1p200;
    }
}
