package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Design;
import dev.ponder.samples.Sample;
import java.util.Arrays;
import java.util.Locale;

/** Times fits of the disturbed samples, beside the time to compile and check each design 1,000 times. It takes the number of seeds. */
public final class FitBenchmark {
    private static final int CHECKS = 1000;

    private FitBenchmark() {}

    public static void main(String[] args) {
        int seeds = args.length > 0 ? Integer.parseInt(args[0]) : 10;
        System.out.println("sample   repaired  median fit  slowest fit  numbers moved  baseline: 1,000 checks");
        for (Sample sample : Sample.values()) {
            double[] seconds = new double[seeds];
            int repaired = 0;
            int moves = 0;
            for (int seed = 0; seed < seeds; seed++) {
                Design design = Disturbance.of(sample, seed);
                long start = System.nanoTime();
                Fit fit = Fit.of(design, seed);
                seconds[seed] = (System.nanoTime() - start) / 1e9;
                repaired += fit.succeeded() ? 1 : 0;
                moves += fit.moves().size();
                fit.obstacles().forEach(obstacle -> System.out.println("  " + obstacle.message()));
            }
            Arrays.sort(seconds);
            System.out.printf(
                    Locale.ROOT,
                    "%-8s %4d/%-3d %9.2f s %10.2f s %14.1f %21.2f s%n",
                    sample.name().toLowerCase(Locale.ROOT),
                    repaired,
                    seeds,
                    seconds[seeds / 2],
                    seconds[seeds - 1],
                    (double) moves / seeds,
                    baseline(Disturbance.design(sample)));
        }
    }

    private static double baseline(Design design) {
        long start = System.nanoTime();
        for (int i = 0; i < CHECKS; i++) {
            if (Disturbance.failing(design) > 0) {
                throw new IllegalStateException("the sample fails its own scenarios");
            }
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
