package dev.ponder.benchmarks;

import dev.ponder.samples.Sample;
import dev.ponder.samples.SampleOptions;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.stream.Stream;

/** Runs each sample world with a large crowd as fast as it will go, against the clock. */
final class Worlds {
    private static final int AGENTS = 200;
    private static final int GAME_SECONDS = 120;

    private Worlds() {}

    static List<Figure> figures() {
        return Stream.of(Sample.values()).map(Worlds::play).toList();
    }

    private static Figure play(Sample sample) {
        long start = System.nanoTime();
        sample.run(
                new SampleOptions(true, 0, 1, GAME_SECONDS, AGENTS, null, true), new PrintWriter(Writer.nullWriter()));
        return Figure.ofTimes(
                "the " + sample.worldName() + " with " + AGENTS + " agents, beside the game's time",
                Times.since(start),
                GAME_SECONDS);
    }
}
