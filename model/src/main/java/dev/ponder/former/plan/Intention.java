package dev.ponder.former.plan;

import dev.ponder.former.score.Ranking;
import dev.ponder.former.score.Row;
import dev.ponder.former.score.Scene;
import dev.ponder.former.score.Status;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a character would do: the first {@code ok} row of the ranking that has a plan, or that is already running.
 *
 * @param chosen null if no row has one
 * @param passed the {@code ok} rows above it
 */
public record Intention(@Nullable Attempt chosen, List<Attempt> passed) {
    /** A row and its explained plan. */
    public record Attempt(Row row, Plan plan) {
        public static Attempt of(Planner planner, Row row, Scene scene) {
            return new Attempt(
                    row, planner.plan(new Request(row.task(), scene.own(), scene.target(row.target())).explained()));
        }
    }

    public static Intention of(Planner planner, Ranking ranking, Scene scene) {
        List<Attempt> passed = new ArrayList<>();
        for (Row row : ranking.rows()) {
            if (row.status() != Status.OK) {
                break;
            }
            Attempt attempt = Attempt.of(planner, row, scene);
            if (attempt.plan().result() == Result.PLAN || row.current()) {
                return new Intention(attempt, List.copyOf(passed));
            }
            passed.add(attempt);
        }
        return new Intention(null, List.copyOf(passed));
    }

    /** Returns the attempt to show: the chosen one, else that of the first {@code ok} row, else null. */
    public @Nullable Attempt shown() {
        return chosen != null || passed.isEmpty() ? chosen : passed.get(0);
    }
}
