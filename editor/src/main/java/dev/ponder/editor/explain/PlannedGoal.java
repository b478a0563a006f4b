package dev.ponder.editor.explain;

import dev.ponder.plan.PlanResult;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The goal that an agent would run: the first eligible row of the ranking that has a plan, or is already running.
 *
 * @param chosen null if there is none
 * @param passed the eligible rows above it, which were skipped
 */
public record PlannedGoal(@Nullable Attempt chosen, List<Attempt> passed) {
    /** A row and its plan. */
    public record Attempt(RankingRow row, PlanRequest request, PlanOutcome plan) {
        /** Plans it, without the reasons. */
        public static Attempt of(PlanFinder finder, RankingRow row) {
            PlanRequest request = row.planRequest();
            return new Attempt(row, request, finder.find(request));
        }

        /** Returns whether the agent would run it, if it ran no row above. */
        public boolean runs() {
            return plan.result() == PlanResult.PLAN || row.current();
        }

        public Attempt explained(PlanFinder finder) {
            return new Attempt(row, request, finder.explain(request, plan));
        }
    }

    /** Plans the rows in turn, without the reasons. */
    public static PlannedGoal of(PlanFinder finder, Ranking ranking) {
        List<Attempt> passed = new ArrayList<>();
        for (RankingRow row : ranking.rows()) {
            if (row.status() != RowStatus.OK) {
                break;
            }
            Attempt attempt = Attempt.of(finder, row);
            if (attempt.runs()) {
                return new PlannedGoal(attempt, List.copyOf(passed));
            }
            passed.add(attempt);
        }
        return new PlannedGoal(null, List.copyOf(passed));
    }

    /** Adds the reasons to the chosen attempt, and to that many of the skipped ones. */
    public PlannedGoal explained(PlanFinder finder, int maxPassed) {
        Attempt first = chosen == null ? null : chosen.explained(finder);
        List<Attempt> skipped = IntStream.range(0, passed.size())
                .mapToObj(i -> i < maxPassed ? passed.get(i).explained(finder) : passed.get(i))
                .toList();
        return new PlannedGoal(first, skipped);
    }

    /** Returns the attempt to show: the chosen one, else that of the first {@code ok} row, else null. */
    public @Nullable Attempt shown() {
        return chosen != null || passed.isEmpty() ? chosen : passed.get(0);
    }
}
