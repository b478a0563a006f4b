package dev.ponder.benchmarks;

import dev.ponder.design.Design;
import dev.ponder.design.Scenario;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.simulation.RunResult;
import dev.ponder.editor.simulation.Simulation;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.samples.SampleDesigns;
import java.util.List;
import java.util.stream.IntStream;

/** Times a day of the colony's farmer, in turn as a simulation and by a hand-written loop, and many days on one core and on all. */
final class SimulationBenchmark {
    private static final int WARM_UP = 300;
    private static final int ROUNDS = 200;
    private static final int RUNS = 64;

    private SimulationBenchmark() {}

    static Design colony() {
        return DesignJson.read(new JsonText(SampleDesigns.COLONY, SampleDesigns.read(SampleDesigns.COLONY)).value());
    }

    static List<ReportLine> figures() {
        Scorer scorer = new Scorer(colony());
        Scenario day = scorer.design().scenarios().get(0);
        byte[] design = SampleDesigns.read(SampleDesigns.COLONY);
        Durations simulated = new Durations();
        Durations byHand = new Durations();
        for (int round = -WARM_UP; round < ROUNDS; round++) {
            HandWrittenColony colony = new HandWrittenColony(design);
            long start = System.nanoTime();
            double asleep = colony.play();
            (round < 0 ? new Durations() : byHand).addSince(start);
            start = System.nanoTime();
            RunResult run = Simulation.of(scorer, day, () -> {}).play(1);
            (round < 0 ? new Durations() : simulated).addSince(start);
            if (Math.abs(run.time().get(0) - asleep) > TimeText.HOUR / 2) {
                throw new IllegalStateException("the two do not play the same day: "
                        + run.time().get(0) + " and " + asleep + " seconds asleep");
            }
        }
        Simulation many =
                Simulation.of(scorer, day.withSimulate(day.simulation().withRuns(RUNS)), () -> {});
        Durations inTurn = new Durations();
        Durations atOnce = new Durations();
        for (int round = 0; round < 9; round++) {
            long start = System.nanoTime();
            IntStream.rangeClosed(1, RUNS).forEach(many::play);
            inTurn.addSince(start);
            start = System.nanoTime();
            many.forEachRun(many::play, run -> {});
            atOnce.addSince(start);
        }
        return List.of(
                ReportLine.ofTimeUnder("10,000 ticks of the colony", simulated.median(), 0.01),
                ReportLine.ofTimes("  beside a hand-written loop", simulated.median(), byHand.median(), 2),
                ReportLine.ofTimes(RUNS + " runs on every core, beside one core", atOnce.median(), inTurn.median()));
    }
}
