package dev.ponder.benchmarks;

import static java.util.Objects.requireNonNull;

import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the benchmarks that a pattern picks, and prints each figure beside its baseline and its reach. */
public final class Report {
    private static final String ROW = "%-38s %11s %11s %6s  %-18s %s%n";
    private static final String LOG = "target/jmh.log";
    private static final double FRAME_MICROS = 1e6 * Swarm.FRAME_SECONDS;

    private final Map<String, RunResult> results = new HashMap<>();

    private Report() {}

    public static void main(String[] args) throws RunnerException {
        System.out.println("Measuring, for about a minute. JMH writes to benchmarks/" + LOG);
        Report report = new Report();
        report.measure(args[0]);
        report.print();
    }

    private void measure(String pattern) throws RunnerException {
        Runner runner = new Runner(new OptionsBuilder()
                .include(pattern)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .forks(1)
                .jvmArgs("-Xms512m", "-Xmx512m", "-XX:+UseG1GC")
                .addProfiler(ThreadCosts.class)
                .shouldFailOnError(true)
                .output(LOG)
                .build());
        for (RunResult result : runner.run()) {
            String name = result.getParams()
                    .getBenchmark()
                    .substring(Report.class.getPackageName().length() + 1);
            String skippable = result.getParams().getParam("skippable");
            results.put(skippable == null ? name : name + " " + skippable, result);
        }
    }

    private void print() {
        System.out.printf(
                Locale.ROOT,
                "%nJava %s, %d cores, load average %.1f. Times are processor time; the log has the clock's too.%n%n",
                Runtime.version(),
                Runtime.getRuntime().availableProcessors(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        System.out.printf(ROW, "what", "Ponder", "baseline", "ratio", "reach", "");
        printDecide("decide, 200 goals", true, 1);
        printDecide("decide, nothing to skip", false, 2);
        printGarbage("garbage from decide", "Deciding.ponder true");
        printGarbage("garbage from step", "Steady.step");
        printGarbage("garbage from a think with no planning", "Steady.think");
        if (results.containsKey("Crowd.frame")) {
            double frame = micros("Crowd.frame");
            printRow(
                    "a frame of 10,000 drones",
                    time(frame),
                    time(FRAME_MICROS),
                    ratio(frame / FRAME_MICROS),
                    "under 2 ms",
                    frame < 2000);
        }
        if (results.containsKey("Planning.plan")) {
            double plan = micros("Planning.plan");
            printRow("a plan of 10 steps among 100 tasks", time(plan), "", "", "under 100 us", plan < 100);
        }
    }

    private void printDecide(String what, boolean skippable, int mostRatio) {
        String ponder = "Deciding.ponder " + skippable;
        String plain = "Deciding.plainJava " + skippable;
        if (results.containsKey(ponder) && results.containsKey(plain)) {
            double ratio = micros(ponder) / micros(plain);
            printRow(
                    what,
                    time(micros(ponder)),
                    time(micros(plain)),
                    ratio(ratio),
                    "ratio at most " + mostRatio,
                    ratio <= mostRatio);
        }
    }

    private void printGarbage(String what, String name) {
        if (results.containsKey(name)) {
            // JMH's own few hundred bytes an iteration come to a small fraction of a byte a call.
            long bytes = Math.round(median(name, ThreadCosts.GARBAGE));
            printRow(what, bytes + " bytes", "", "", "0 bytes", bytes == 0);
        }
    }

    private double micros(String name) {
        return median(name, ThreadCosts.TIME);
    }

    /** A burst of other work on the machine moves the median iteration less than it does the mean. */
    private double median(String name, String cost) {
        return requireNonNull(
                        requireNonNull(results.get(name)).getSecondaryResults().get(cost))
                .getStatistics()
                .getPercentile(50);
    }

    private static void printRow(String what, String figure, String baseline, String ratio, String reach, boolean met) {
        System.out.printf(ROW, what, figure, baseline, ratio, reach, met ? "met" : "NOT MET");
    }

    private static String time(double micros) {
        return micros < 1000
                ? String.format(Locale.ROOT, "%.1f us", micros)
                : String.format(Locale.ROOT, "%.2f ms", micros / 1000);
    }

    private static String ratio(double ratio) {
        return String.format(Locale.ROOT, "%.2f", ratio);
    }
}
