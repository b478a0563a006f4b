package dev.ponder.curve;

import dev.ponder.program.CurveType;
import dev.ponder.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A lookup table with a score for each option. Its x is an index into {@code entries}, so first align it with its input's options, using {@link #over}. */
public record Table(List<Entry> entries) implements Shape {
    public record Entry(String option, double score) {}

    public Table {
        entries = List.copyOf(entries);
    }

    /** Returns the same table with an entry for each of these options, in their order. */
    public Table over(List<String> options) {
        Map<String, Double> scores = new HashMap<>();
        entries.forEach(entry -> scores.put(Names.key(entry.option()), entry.score()));
        return new Table(options.stream()
                .map(option -> new Entry(option, scores.getOrDefault(Names.key(option), 0.0)))
                .toList());
    }

    @Override
    public double[] numbers() {
        return entries.stream().mapToDouble(Entry::score).toArray();
    }

    @Override
    public CurveType type() {
        return CurveType.TABLE;
    }

    @Override
    public List<String> mistakes() {
        return entries.stream()
                .filter(entry -> !Curve.isScore(entry.score()))
                .map(entry -> "the score of " + Names.quoted(entry.option()) + " must be within 0..1")
                .toList();
    }
}
