package dev.ponder.benchmarks;

import dev.ponder.design.Design;
import dev.ponder.editor.analysis.fit.DetunedSamples;
import dev.ponder.editor.analysis.fit.Fit;
import dev.ponder.samples.Sample;
import java.util.ArrayList;
import java.util.List;

/** Fits the samples after disturbing them, beside the time to compile each and check its scenarios 1,000 times. */
final class FitBenchmark {
    private static final int SEEDS = 30;
    private static final int CHECKS = 1000;

    private FitBenchmark() {}

    static List<ReportLine> figures() {
        List<ReportLine> figures = new ArrayList<>();
        for (Sample sample : Sample.values()) {
            Durations fits = new Durations();
            int repaired = 0;
            for (int seed = 0; seed < SEEDS; seed++) {
                Design design = DetunedSamples.of(sample, seed);
                long start = System.nanoTime();
                repaired += Fit.of(design, seed).succeeded() ? 1 : 0;
                fits.addSince(start);
            }
            figures.add(ReportLine.ofTimes(
                    "the slowest fit of the %s; %s of %s repaired".formatted(sample.worldName(), repaired, SEEDS),
                    fits.worst(),
                    secondsToCheck(DetunedSamples.design(sample))));
        }
        return figures;
    }

    private static double secondsToCheck(Design design) {
        long start = System.nanoTime();
        for (int i = 0; i < CHECKS; i++) {
            if (DetunedSamples.failing(design) > 0) {
                throw new IllegalStateException("the sample fails its own scenarios");
            }
        }
        return Durations.since(start);
    }
}
