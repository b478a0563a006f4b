package dev.ponder.agent;

/** A 48-bit linear congruential generator with the draws of {@code java.util.Random}, and a state that can be saved. */
public final class RandomSource {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    private long state;

    RandomSource(long seed) {
        seed(seed);
    }

    /** One step of SplitMix64: each bit of the number changes about half of the result's. */
    static long mix(long number) {
        long bits = number + 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    public void seed(long seed) {
        // Unmixed, the first draws are nearly the same for nearby seeds, such as 1, 2 and 3.
        state = (mix(seed) ^ MULTIPLIER) & MASK;
    }

    /** Returns a number from 0 up to, but not including, 1. */
    double nextDouble() {
        return ((next(26) << 27) + next(27)) * 0x1.0p-53;
    }

    private long next(int bits) {
        state = (state * MULTIPLIER + 11) & MASK;
        return state >>> (48 - bits);
    }
}
