package dev.ponder.samples;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.Locale;

/** Runs each world with a large crowd as fast as it will go, against the clock. It is no test: docs/samples.md says how to run it. */
public final class CrowdBenchmark {
    private static final int AGENTS = 200;
    private static final int GAME_SECONDS = 120;

    private CrowdBenchmark() {}

    public static void main(String[] args) {
        for (Sample sample : Sample.values()) {
            long start = System.nanoTime();
            sample.run(
                    new SampleOptions(true, 0, 1, GAME_SECONDS, AGENTS, null, true),
                    new PrintWriter(Writer.nullWriter()));
            double seconds = (System.nanoTime() - start) / 1e9;
            System.out.printf(
                    Locale.ROOT,
                    "%-8s %d agents, %d game seconds in %.1f s: %.1f times the clock%n",
                    sample.worldName(),
                    AGENTS,
                    GAME_SECONDS,
                    seconds,
                    GAME_SECONDS / seconds);
        }
    }
}
