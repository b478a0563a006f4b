package dev.ponder.editor.explain;

import dev.ponder.design.Section;
import dev.ponder.plan.Budget;
import dev.ponder.plan.PlanResult;
import dev.ponder.plan.Planner;
import dev.ponder.plan.PlanningProblem;
import dev.ponder.plan.Relevance;
import dev.ponder.text.Rounding;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs the planner on one design in short slices, with a {@link SearchMonitor} called between them. Not thread-safe. */
public final class PlanFinder {
    private static final long SLICE_WORK = 50_000;

    /** Costs are rounded, since further digits depend on the order in which they were added. */
    private static final int COST_DIGITS = 14;

    private final Scorer scorer;
    private final SearchMonitor monitor;
    private @Nullable Planner planner;
    private @Nullable Relevance relevance;
    private long work;

    public PlanFinder(Scorer scorer) {
        this(scorer, SearchMonitor.NONE);
    }

    public PlanFinder(Scorer scorer, SearchMonitor monitor) {
        this.scorer = scorer;
        this.monitor = monitor;
    }

    public Scorer scorer() {
        return scorer;
    }

    /** Returns the outcome without its reasons. */
    public PlanOutcome find(PlanRequest request) {
        return find(request, request.problem());
    }

    /** Returns an outcome with its reasons, which takes further searches. */
    public PlanOutcome explain(PlanRequest request, PlanOutcome found) {
        return new PlanExplainer(this, request, found).explained();
    }

    /** Returns whether those are the names of the steps of the plan that was found, or of one that is no worse. */
    public boolean admits(PlanRequest request, PlanOutcome found, List<String> steps) {
        if (found.hasSteps(steps)) {
            return true;
        }
        int[] tasks = steps.stream()
                .mapToInt(name -> scorer.catalog().indexOf(Section.TASK, name))
                .toArray();
        if (!found.result().isFound() || IntStream.of(tasks).anyMatch(task -> task < 0)) {
            return false;
        }
        PlanOutcome expected = find(request, request.problem().withSteps(tasks));
        return expected.result().isFound() && !found.isBetterThan(expected);
    }

    Planner planner() {
        if (planner == null) {
            planner = new Planner(scorer.compiled());
        }
        return planner;
    }

    Relevance relevance() {
        if (relevance == null) {
            relevance = new Relevance(scorer.compiled());
        }
        return relevance;
    }

    long work() {
        return work;
    }

    /** Runs a search that has been started for one slice, and returns whether it has ended. */
    boolean runSlice(Planner searching, Supplier<SearchProgress> progress) {
        long before = searching.work();
        boolean ended = searching.run(new Budget().allow(SLICE_WORK));
        spend(searching.work() - before, progress);
        return ended;
    }

    void spend(long more, Supplier<SearchProgress> progress) {
        work += more;
        monitor.afterSlice(work, progress);
    }

    private PlanOutcome find(PlanRequest request, PlanningProblem problem) {
        Supplier<SearchProgress> progress = () -> new SearchProgress(
                request, Math.min(1, (double) planner().work() / Planner.MAX_WORK), outcome(request), false);
        // A monitor whose limit is already past stops the search before it starts.
        spend(0, () -> new SearchProgress(request, 0, PlanOutcome.failed(PlanResult.LIMIT, List.of()), false));
        planner().start(problem);
        boolean ended = false;
        while (!ended) {
            ended = runSlice(planner(), progress);
        }
        return outcome(request);
    }

    private PlanOutcome outcome(PlanRequest request) {
        if (!planner().result().isFound()) {
            return PlanOutcome.failed(planner().result(), List.of());
        }
        List<PlanNode> nodes = PlanNodes.of(this, request, planner().plan(), PlanNodes.Causes.NONE);
        double cost = Rounding.significant(planner().cost(), COST_DIGITS);
        return new PlanOutcome(planner().result(), nodes, cost, planner().isOptimal(), List.of());
    }
}
