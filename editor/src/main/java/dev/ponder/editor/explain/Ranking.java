package dev.ponder.editor.explain;

import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The utility ranking in one situation: a row for each goal and target, best first. */
public final class Ranking {
    private final List<RankingRow> rows;
    /** The task of each row. Views look for a task's rows many times in a repaint. */
    private final int[] tasks;

    public Ranking(List<RankingRow> rows) {
        this.rows = List.copyOf(rows);
        tasks = rows.stream().mapToInt(RankingRow::task).toArray();
    }

    public List<RankingRow> rows() {
        return rows;
    }

    /** Returns the rows of the goal at a position among the tasks, best first. */
    public List<RankingRow> rowsOf(int task) {
        List<RankingRow> found = new ArrayList<>();
        for (int i = 0; i < tasks.length; i++) {
            if (tasks[i] == task) {
                found.add(rows.get(i));
            }
        }
        return found;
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

    @Override
    public String toString() {
        return rows.toString();
    }
}
