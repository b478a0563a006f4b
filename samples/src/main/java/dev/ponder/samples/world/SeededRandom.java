package dev.ponder.samples.world;

import java.util.Random;
import java.util.SplittableRandom;

/** The numbers of {@link Random}, which are the same on every JDK, from a state that a {@link Memento} can reach. */
@SuppressWarnings("serial")
public final class SeededRandom extends Random {
    private static final long MULTIPLIER = 0x5DEECE66DL;

    private long state;

    public SeededRandom(long seed) {
        // Unmixed, the first numbers are much alike for seeds such as 1, 2 and 3.
        state = new SplittableRandom(seed).nextLong() ^ MULTIPLIER;
    }

    @Override
    protected int next(int bits) {
        state = (state * MULTIPLIER + 11) & ((1L << 48) - 1);
        return (int) (state >>> (48 - bits));
    }
}
