package dev.ponder.editor.analysis.why;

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

/** Finds where along an axis a lead is above 0. */
final class LeadScan {
    /** Both ends win. */
    record Interval(double low, double high) {}

    private static final int SCAN = 64;
    private static final int MAX_TURNS = 32;
    private static final int HALVINGS = 64;
    private static final int NARROWINGS = 45;
    private static final double GOLDEN = (3 - Math.sqrt(5)) / 2;

    private LeadScan() {}

    /** Looks at even steps, at the landmarks, halfway between any two of those, and into each near miss. */
    static List<Interval> intervals(DoubleUnaryOperator lead, PlotRange range, Collection<Double> landmarks) {
        TreeMap<Double, Double> leads = new TreeMap<>();
        DoubleConsumer look = position -> leads.computeIfAbsent(position + 0.0, lead::applyAsDouble);
        IntStream.range(0, SCAN).mapToDouble(i -> range.at((double) i / SCAN)).forEach(look);
        look.accept(range.max());
        landmarks.forEach(look::accept);
        List<Double> marks = List.copyOf(leads.keySet());
        IntStream.range(1, marks.size())
                .mapToDouble(i -> marks.get(i - 1) / 2 + marks.get(i) / 2)
                .forEach(look);
        nearMisses(lead, List.copyOf(leads.keySet()), List.copyOf(leads.values()))
                .forEach(look::accept);

        DoublePredicate wins = position -> lead.applyAsDouble(position) > 0;
        List<Interval> intervals = new ArrayList<>();
        double previous = range.min();
        double low = Double.NaN;
        for (Map.Entry<Double, Double> sample : leads.entrySet()) {
            if (sample.getValue() > 0 && Double.isNaN(low)) {
                low = border(wins, sample.getKey(), previous);
            } else if (sample.getValue() <= 0 && !Double.isNaN(low)) {
                intervals.add(new Interval(low, border(wins, previous, sample.getKey())));
                low = Double.NaN;
            }
            previous = sample.getKey();
        }
        if (!Double.isNaN(low)) {
            intervals.add(new Interval(low, range.max()));
        }
        return intervals;
    }

    /** Where the lead comes near 0 and turns away, it may cross 0 unseen. Returns the places where it comes nearest. */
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
                .limit(MAX_TURNS)
                .map(i -> peak(
                        position -> (leads.get(i) > 0 ? -1 : 1) * lead.applyAsDouble(position),
                        positions.get(Math.max(0, i - 1)),
                        positions.get(i),
                        positions.get(Math.min(last, i + 1))))
                .toList();
    }

    /** Climbs from a place to the top between two others, by golden sections. */
    static double peak(DoubleUnaryOperator height, double low, double start, double high) {
        double top = start;
        double best = height.applyAsDouble(top);
        for (int i = 0; i < NARROWINGS; i++) {
            double next = top + GOLDEN * ((high - top > top - low ? high : low) - top);
            double there = height.applyAsDouble(next);
            double bound = there > best ? top : next;
            if (there > best) {
                top = next;
                best = there;
            }
            if (bound < top) {
                low = bound;
            } else {
                high = bound;
            }
        }
        return top;
    }

    /** Returns the last place that holds on the way from one that does to one that does not. */
    static double border(DoublePredicate holds, double inside, double outside) {
        for (int i = 0; i < HALVINGS; i++) {
            double middle = inside / 2 + outside / 2;
            if (middle == inside || middle == outside) {
                break;
            }
            if (holds.test(middle)) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }
}
