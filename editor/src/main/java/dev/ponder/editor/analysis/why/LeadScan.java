package dev.ponder.editor.analysis.why;

import dev.ponder.editor.analysis.LineSearch;
import dev.ponder.editor.edit.PlotRange;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Finds the intervals of an input's range in which a {@link LeadFunction} is above 0. */
final class LeadScan {
    /** Both ends win. */
    record Interval(double low, double high) {}

    private static final int SCAN_STEPS = 64;
    private static final int MAX_NEAR_MISSES = 32;

    private LeadScan() {}

    /** Samples even steps, the critical points, halfway between any two of those, and each near miss; then bisects. */
    static List<Interval> intervals(DoubleUnaryOperator lead, PlotRange range, Collection<Double> criticalPoints) {
        TreeMap<Double, Double> leads = new TreeMap<>();
        DoubleConsumer measure = position -> leads.computeIfAbsent(position + 0.0, lead::applyAsDouble);
        IntStream.range(0, SCAN_STEPS)
                .mapToDouble(i -> range.at((double) i / SCAN_STEPS))
                .forEach(measure);
        measure.accept(range.max());
        criticalPoints.forEach(measure::accept);
        List<Double> positions = List.copyOf(leads.keySet());
        IntStream.range(1, positions.size())
                .mapToDouble(i -> positions.get(i - 1) / 2 + positions.get(i) / 2)
                .forEach(measure);
        nearMisses(lead, List.copyOf(leads.keySet()), List.copyOf(leads.values()))
                .forEach(measure::accept);

        DoublePredicate wins = position -> lead.applyAsDouble(position) > 0;
        List<Interval> intervals = new ArrayList<>();
        double previous = range.min();
        double low = Double.NaN;
        for (Map.Entry<Double, Double> sample : leads.entrySet()) {
            if (sample.getValue() > 0 && Double.isNaN(low)) {
                low = LineSearch.boundary(wins, sample.getKey(), previous);
            } else if (sample.getValue() <= 0 && !Double.isNaN(low)) {
                intervals.add(new Interval(low, LineSearch.boundary(wins, previous, sample.getKey())));
                low = Double.NaN;
            }
            previous = sample.getKey();
        }
        if (!Double.isNaN(low)) {
            intervals.add(new Interval(low, range.max()));
        }
        return intervals;
    }

    /** Where the lead nears 0 and turns away, it may cross 0 between samples. Returns where it comes nearest. */
    private static List<Double> nearMisses(DoubleUnaryOperator lead, List<Double> positions, List<Double> leads) {
        int last = leads.size() - 1;
        return IntStream.rangeClosed(0, last)
                .filter(i -> {
                    double own = Math.abs(leads.get(i));
                    double left = Math.abs(leads.get(Math.max(0, i - 1)));
                    double right = Math.abs(leads.get(Math.min(last, i + 1)));
                    return own <= Math.min(left, right) && own < Math.max(left, right);
                })
                .boxed()
                .sorted(Comparator.comparingDouble(i -> Math.abs(leads.get(i))))
                .limit(MAX_NEAR_MISSES)
                .map(i -> LineSearch.maximum(
                        position -> (leads.get(i) > 0 ? -1 : 1) * lead.applyAsDouble(position),
                        positions.get(Math.max(0, i - 1)),
                        positions.get(i),
                        positions.get(Math.min(last, i + 1))))
                .toList();
    }
}
