package dev.ponder.former.score;

import dev.ponder.text.Names;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every goal's rows, best first. */
public record Ranking(List<Row> rows) {
    /** Rows are made in the order of the file and of the targets, which a stable sort keeps for ties. */
    static final Comparator<Row> ORDER = (one, other) -> {
        int order = Long.compare(tier(other), tier(one));
        order = order != 0 ? order : compareRounded(other.score(), one.score());
        return order != 0 ? order : Boolean.compare(other.current(), one.current());
    };

    public Ranking {
        rows = List.copyOf(rows);
    }

    public @Nullable Row winner() {
        return !rows.isEmpty() && rows.get(0).status() == Status.OK ? rows.get(0) : null;
    }

    /** Returns the highest row of the goal with that name, or null if it is not ranked. */
    public @Nullable Row best(String goal) {
        return rows.stream()
                .filter(row -> Names.same(row.name(), goal))
                .findFirst()
                .orElse(null);
    }

    /** Rounds to 9 decimals, so that neither noise in the last bits nor the sign of a zero decides an order. */
    public static double rounded(double score) {
        return score < 1e9 ? Math.rint(score * 1e9) / 1e9 + 0.0 : score;
    }

    static int compareRounded(double one, double other) {
        return Math.abs(one - other) > 1e-6 ? Double.compare(one, other) : Double.compare(rounded(one), rounded(other));
    }

    private static long tier(Row row) {
        return row.status() == Status.OK ? row.appeal().priority() : Long.MIN_VALUE;
    }
}
