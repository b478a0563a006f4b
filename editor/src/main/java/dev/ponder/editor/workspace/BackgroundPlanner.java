package dev.ponder.editor.workspace;

import dev.ponder.design.Scenario;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.PlanRequest;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.SearchProgress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs in the background the plan searches that were too long for an {@link Evaluation}: first the agent's plan, then the
 * selected task's, then the scenarios' plans and simulations. A search is cancelled when its inputs change, and none runs during a drag.
 */
final class BackgroundPlanner {
    private static final long REPORT_NANOS = Duration.ofMillis(150).toNanos();

    /**
     * One search.
     *
     * @param subject the search's inputs; it keeps running while they stay equal
     * @param shown whether the window shows its progress
     */
    private record Job(
            Object subject,
            Scorer scorer,
            boolean shown,
            Function<PlanFinder, UnaryOperator<EvaluationPlans>> search) {}

    private record Result(Job job, UnaryOperator<EvaluationPlans> change) {}

    private final Workspace workspace;
    private final BackgroundWorker<Job, Result> worker;
    private volatile @Nullable Job wanted;

    /** Used only by the running job. */
    private long lastReport;

    private BackgroundPlanner(Workspace workspace) {
        this.workspace = workspace;
        worker = new BackgroundWorker<>(workspace, this::run, this::deliver);
    }

    static void watch(Workspace workspace) {
        workspace.listen(new BackgroundPlanner(workspace)::onChange);
    }

    private void onChange(EditorState state) {
        Job next = state.isEvaluated() && !state.isDragging() ? next(state.evaluation()) : null;
        Job running = wanted;
        if (next == null || running == null || !next.subject().equals(running.subject())) {
            wanted = next;
            if (next != null) {
                worker.ask(next);
            }
        }
    }

    private void stopUnlessWanted(Object subject) {
        Job job = wanted;
        if (job == null || !job.subject().equals(subject)) {
            throw new CancellationException();
        }
    }

    private @Nullable Job next(Evaluation evaluation) {
        Scorer scorer = evaluation.scorer();
        PlannedGoal plannedGoal = evaluation.plans().plannedGoal();
        PlanRequest selected = evaluation.selected();
        if (plannedGoal == null) {
            return new Job(evaluation.context(), scorer, true, finder -> {
                PlannedGoal found = EvaluationPlans.findPlannedGoal(finder, evaluation.ranking());
                return plans -> plans.withPlannedGoal(found).withProgress(null);
            });
        }
        if (selected != null && evaluation.plans().selected() == null) {
            return new Job(selected, scorer, true, finder -> {
                PlanOutcome found = EvaluationPlans.findSelected(finder, selected, plannedGoal);
                return plans -> plans.withSelected(found).withProgress(null);
            });
        }
        List<ScenarioResult> results = new ArrayList<>(evaluation.scenarioResults());
        int pending = results.stream().map(ScenarioResult::pending).toList().indexOf(true);
        if (pending < 0) {
            return null;
        }
        Scenario scenario = scorer.design().scenarios().get(pending);
        Object subject = List.of(scorer, pending);
        return new Job(subject, scorer, false, finder -> {
            results.set(pending, ScenarioResult.of(finder, scenario, () -> stopUnlessWanted(subject)));
            return plans -> plans.withScenarioResults(List.copyOf(results));
        });
    }

    private Result run(Job job) {
        lastReport = System.nanoTime();
        return new Result(job, job.search().apply(new PlanFinder(job.scorer(), (effort, progress) -> {
            if (wanted != job) {
                throw new CancellationException();
            }
            if (job.shown() && System.nanoTime() - lastReport > REPORT_NANOS) {
                lastReport = System.nanoTime();
                report(job, progress.get());
            }
        })));
    }

    private void report(Job job, SearchProgress progress) {
        workspace.window().execute(() -> {
            if (wanted == job) {
                workspace.changePlans(plans -> plans.withProgress(progress));
            }
        });
    }

    private void deliver(Result result) {
        if (wanted == result.job()) {
            wanted = null;
            workspace.changePlans(result.change());
        }
    }
}
