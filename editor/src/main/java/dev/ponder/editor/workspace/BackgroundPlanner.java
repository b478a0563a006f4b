package dev.ponder.editor.workspace;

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
 * selected task's, then the scenarios'. A search is cancelled when its inputs change, and none runs during a drag.
 */
final class BackgroundPlanner {
    private static final long REPORT_NANOS = Duration.ofMillis(150).toNanos();

    /**
     * One search.
     *
     * @param subject what it is about; while that stays equal, the job goes on
     * @param shown whether the window shows its progress
     */
    private record Job(
            Object subject,
            Scorer scorer,
            boolean shown,
            Function<PlanFinder, UnaryOperator<EvaluationPlans>> search) {}

    private record Answer(Job job, UnaryOperator<EvaluationPlans> change) {}

    private final Workspace workspace;
    private final BackgroundWorker<Job, Answer> background;
    private volatile @Nullable Job wanted;

    /** Used only by the running job. */
    private long lastReport;

    private BackgroundPlanner(Workspace workspace) {
        this.workspace = workspace;
        background = new BackgroundWorker<>(workspace, this::run, this::deliver);
    }

    static void watch(Workspace workspace) {
        workspace.listen(new BackgroundPlanner(workspace)::follow);
    }

    private void follow(EditorState work) {
        Job next = work.isEvaluated() && !work.isDragging() ? next(work.evaluation()) : null;
        Job running = wanted;
        if (next == null || running == null || !next.subject().equals(running.subject())) {
            wanted = next;
            if (next != null) {
                background.ask(next);
            }
        }
    }

    private static @Nullable Job next(Evaluation evaluation) {
        Scorer scorer = evaluation.scorer();
        PlannedGoal intention = evaluation.plans().plannedGoal();
        PlanRequest selected = evaluation.selected();
        if (intention == null) {
            return new Job(evaluation.context(), scorer, true, finder -> {
                PlannedGoal found = EvaluationPlans.findIntention(finder, evaluation.ranking());
                return plans -> plans.withIntention(found);
            });
        }
        if (selected != null && evaluation.plans().selected() == null) {
            return new Job(selected, scorer, true, finder -> {
                PlanOutcome found = EvaluationPlans.findSelected(finder, selected, intention);
                return plans -> plans.withSelected(found);
            });
        }
        int scenario = evaluation.scenarioResults().stream()
                .map(ScenarioResult::pending)
                .toList()
                .indexOf(true);
        return scenario < 0
                ? null
                : new Job(List.of(scorer, scenario), scorer, false, finder -> {
                    List<ScenarioResult> verdicts = new ArrayList<>(evaluation.scenarioResults());
                    verdicts.set(
                            scenario,
                            ScenarioResult.of(
                                    finder, scorer.design().scenarios().get(scenario)));
                    return plans -> plans.withVerdicts(List.copyOf(verdicts));
                });
    }

    private Answer run(Job job) {
        lastReport = System.nanoTime();
        return new Answer(job, job.search().apply(new PlanFinder(job.scorer(), (work, progress) -> {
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

    private void deliver(Answer answer) {
        if (wanted == answer.job()) {
            wanted = null;
            workspace.changePlans(answer.change());
        }
    }
}
