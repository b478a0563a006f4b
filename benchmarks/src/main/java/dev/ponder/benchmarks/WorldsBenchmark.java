package dev.ponder.benchmarks;

import dev.ponder.samples.Sample;
import dev.ponder.samples.SampleOptions;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.stream.Stream;

/** Runs each sample world with a large crowd as fast as it will go, against the clock. */
final class WorldsBenchmark {
    private static final int AGENTS = 200;
    private static final int GAME_SECONDS = 120;

    private WorldsBenchmark() {}

    static List<ReportLine> figures() {
        return Stream.of(Sample.values()).map(WorldsBenchmark::play).toList();
    }

    private static ReportLine play(Sample sample) {
        long start = System.nanoTime();
        sample.run(
                new SampleOptions(true, 0, 1, GAME_SECONDS, AGENTS, null, true), new PrintWriter(Writer.nullWriter()));
        return ReportLine.ofTimes(
                "the " + sample.worldName() + " with " + AGENTS + " agents, beside the game's time",
                Durations.since(start),
                GAME_SECONDS);
    }
}
