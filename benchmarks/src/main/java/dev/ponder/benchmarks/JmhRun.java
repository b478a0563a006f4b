package dev.ponder.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs one class of JMH benchmarks. A result's key is its method's name, then its parameters' values. */
final class JmhRun {
    private final Map<String, RunResult> results = new HashMap<>();

    JmhRun(Class<?> benchmarks) throws RunnerException {
        this(benchmarks, 512);
    }

    JmhRun(Class<?> benchmarks, int heapMegabytes) throws RunnerException {
        String prefix = benchmarks.getName() + ".";
        Runner runner = new Runner(new OptionsBuilder()
                .include(Pattern.quote(prefix))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .forks(1)
                .jvmArgs("-Xms" + heapMegabytes + "m", "-Xmx" + heapMegabytes + "m", "-XX:+UseG1GC")
                .addProfiler(ThreadCosts.class)
                .shouldFailOnError(true)
                .output("target/" + benchmarks.getSimpleName() + ".log")
                .build());
        for (RunResult result : runner.run()) {
            StringJoiner name =
                    new StringJoiner(" ").add(result.getParams().getBenchmark().substring(prefix.length()));
            result.getParams()
                    .getParamsKeys()
                    .forEach(key -> name.add(result.getParams().getParam(key)));
            results.put(name.toString(), result);
        }
    }

    double processorSeconds(String name) {
        return median(name, ThreadCosts.TIME) / 1e6;
    }

    double clockSeconds(String name) {
        return requireNonNull(results.get(name))
                        .getPrimaryResult()
                        .getStatistics()
                        .getPercentile(50)
                / 1e6;
    }

    /** JMH's own few hundred bytes an iteration come to a small fraction of a byte a call. */
    long bytes(String name) {
        return Math.round(median(name, ThreadCosts.GARBAGE));
    }

    ReportLine garbage(String what, String name) {
        long bytes = bytes(name);
        return ReportLine.of(what, bytes + " bytes").reaching("0 bytes", bytes == 0);
    }

    /** A burst of other work on the machine moves the median iteration less than it does the mean. */
    private double median(String name, String cost) {
        return requireNonNull(
                        requireNonNull(results.get(name)).getSecondaryResults().get(cost))
                .getStatistics()
                .getPercentile(50);
    }
}
