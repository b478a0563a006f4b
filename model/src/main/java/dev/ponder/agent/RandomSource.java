package dev.ponder.agent;

/** A 48-bit linear congruential generator with the draws of {@code java.util.Random}, and a state that can be saved. */
public final class RandomSource {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    long state;

    RandomSource(long seed) {
        seed(seed);
    }

    public void seed(long seed) {
        // Unmixed, the first draws are nearly the same for nearby seeds, such as 1, 2 and 3.
        state = (Hash.mix(seed) ^ MULTIPLIER) & MASK;
    }

    /** Returns a number from 0 up to, but not including, 1. */
    double nextDouble() {
        return ((next(26) << 27) + next(27)) * 0x1.0p-53;
    }

    long next(int bits) {
        state = (state * MULTIPLIER + 11) & MASK;
        return state >>> (48 - bits);
    }
}
