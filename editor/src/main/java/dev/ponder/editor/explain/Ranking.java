package dev.ponder.editor.explain;

import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The utility ranking in one situation: a row for each goal and target, best first. */
public record Ranking(List<RankingRow> rows) {
    public Ranking {
        rows = List.copyOf(rows);
    }

    public @Nullable RankingRow winner() {
        return !rows.isEmpty() && rows.get(0).status() == RowStatus.OK ? rows.get(0) : null;
    }

    /** Returns the highest row of the goal with that name, or null if it is not ranked. */
    public @Nullable RankingRow best(String goal) {
        return rows.stream()
                .filter(row -> Names.same(row.name(), goal))
                .findFirst()
                .orElse(null);
    }
}
