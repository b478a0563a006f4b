package dev.ponder.benchmarks;

import java.util.ArrayList;
import java.util.List;

/** A list of wall-clock durations in seconds, with percentiles. */
final class Durations {
    private final List<Double> seconds = new ArrayList<>();

    static double since(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }

    void addSince(long nanos) {
        seconds.add(since(nanos));
    }

    double percentile(int percent) {
        return seconds.stream().sorted().toList().get(Math.min(seconds.size() - 1, seconds.size() * percent / 100));
    }

    double median() {
        return percentile(50);
    }

    double worst() {
        return percentile(100);
    }
}
