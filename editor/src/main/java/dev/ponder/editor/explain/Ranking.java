package dev.ponder.editor.explain;

import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every goal's rows, best first. */
public record Ranking(List<Row> rows) {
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
}
