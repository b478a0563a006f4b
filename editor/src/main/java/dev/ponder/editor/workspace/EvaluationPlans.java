package dev.ponder.editor.workspace;

import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.PlanRequest;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.SearchMonitor;
import dev.ponder.editor.explain.SearchProgress;
import dev.ponder.situation.Withers;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The planner's results within an {@link Evaluation}. Searches that exceed a small budget are left to the {@link
 * BackgroundPlanner}, so that the ranking never waits for them.
 *
 * @param plannedGoal null while it is searched for
 * @param selected the plan of the selected task; null if there is no such task, or while it is searched for
 * @param scenarioResults one for each of the design's scenarios
 * @param progress of the search for the planned goal, or else for the selected task, once that has taken a while
 */
@Withers
public record EvaluationPlans(
        @Nullable PlannedGoal plannedGoal,
        @Nullable PlanOutcome selected,
        List<ScenarioResult> scenarioResults,
        @Nullable SearchProgress progress)
        implements EvaluationPlansBuilder.With {
    /** How many of the goals that were skipped for lack of a plan get an explanation. */
    public static final int MAX_EXPLAINED = 5;

    /** The budget of a search that the window waits for, which is a few milliseconds. */
    private static final long MAX_SHORT_WORK = 500_000;

    static PlanFinder shortFinder(Scorer scorer) {
        return new PlanFinder(scorer, SearchMonitor.limit(MAX_SHORT_WORK));
    }

    /** Runs searches with the small budget, and returns null if that is exceeded. */
    static <T> @Nullable T ifShort(Scorer scorer, Function<PlanFinder, T> search) {
        try {
            return search.apply(shortFinder(scorer));
        } catch (CancellationException e) {
            return null;
        }
    }

    static PlannedGoal findPlannedGoal(PlanFinder finder, Ranking ranking) {
        return PlannedGoal.of(finder, ranking).explained(finder, MAX_EXPLAINED);
    }

    /** Plans a task, or reuses its plan and explanation from the planned goal. */
    static PlanOutcome findSelected(PlanFinder finder, PlanRequest request, PlannedGoal plannedGoal) {
        return Stream.concat(
                        Stream.ofNullable(plannedGoal.chosen()),
                        plannedGoal.passed().stream().limit(MAX_EXPLAINED))
                .filter(attempt -> attempt.request().equals(request))
                .map(PlannedGoal.Attempt::plan)
                .findFirst()
                .orElseGet(() -> finder.explain(request, finder.find(request)));
    }
}
