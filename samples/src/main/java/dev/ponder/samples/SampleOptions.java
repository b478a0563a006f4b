package dev.ponder.samples;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How to run a sample world. A value out of range is a {@link SampleException}.
 *
 * @param port on the loopback address; 0 takes a free one
 * @param seconds of game time; infinite runs until the window is closed or the thread interrupted
 * @param agents how many in all, or null for the world's own number
 * @param design a file to use in place of the bundled design
 * @param fast whether to run without waiting for the clock
 */
public record SampleOptions(
        boolean headless,
        int port,
        long seed,
        double seconds,
        @Nullable Integer agents,
        @Nullable Path design,
        boolean fast) {
    private static final int MAX_AGENTS = 300;

    public SampleOptions {
        if (port < 0 || port > 65535) {
            throw new SampleException("the port must be from 0 to 65535, not " + port);
        }
        if (Double.isNaN(seconds) || seconds < 0) {
            throw new SampleException("the seconds must be 0 or more, not " + seconds);
        }
        if (agents != null && (agents < 1 || agents > MAX_AGENTS)) {
            throw new SampleException("the number of agents must be from 1 to " + MAX_AGENTS + ", not " + agents);
        }
    }
}
