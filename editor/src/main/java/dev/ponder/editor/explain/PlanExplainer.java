package dev.ponder.editor.explain;

import dev.ponder.plan.Plan;
import dev.ponder.plan.PlanResult;
import dev.ponder.plan.Planner;
import dev.ponder.plan.UnmetCondition;
import dev.ponder.program.CompiledTask;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Explains one plan result: which condition each helper serves, why earlier options were skipped, or what blocks a plan. */
final class PlanExplainer implements PlanNodes.Causes {
    /** The work limit for searching all skipped options. Past it, the rest are reported as {@link PlanResult#LIMIT}. */
    private static final long MAX_OPTION_WORK = Planner.MAX_WORK;

    private final PlanFinder finder;
    private final Planner planner;
    private final Scorer scorer;
    private final CompiledTask[] tasks;
    private final PlanRequest request;
    private final PlanOutcome found;
    private final Plan plan;
    private final Supplier<SearchProgress> progress;
    private final BlockerSearch blockers;

    /** The options taken in the goal's own decomposition, as far as it has been explained. */
    private final List<Integer> taken = new ArrayList<>();

    private long optionWork;

    PlanExplainer(PlanFinder finder, PlanRequest request, PlanOutcome found) {
        this.finder = finder;
        this.request = request;
        this.found = found;
        planner = finder.planner();
        scorer = finder.scorer();
        tasks = scorer.compiled().tasks();
        plan = PlanNodes.flatten(found.nodes());
        progress = () -> new SearchProgress(request, 1, found, true);
        blockers = new BlockerSearch(finder, request, progress);
    }

    PlanOutcome explained() {
        planner.start(request.problem());
        return switch (found.result()) {
            case LIMIT -> found;
            case NO_PLAN -> PlanOutcome.failed(PlanResult.NO_PLAN, blockers.of(request.task()));
            case PLAN, SATISFIED -> found.withNodes(PlanNodes.of(scorer.design(), plan, this));
        };
    }

    /** Returns the first condition that would fail without the helper, or else the first later one that it may bring about. */
    @Override
    public @Nullable TaskCondition serves(int helper) {
        // Repeats of one helper in a row are left out together, to find the first condition that needs so many.
        int after = plan.end(helper);
        while (plan.isHelper(after) && plan.task(after) == plan.task(helper)) {
            after = plan.end(after);
        }
        UnmetCondition served = planner.simulate(plan, helper, after);
        for (int later = plan.end(helper); served == null && later < plan.size(); later++) {
            CompiledTask task = tasks[plan.task(later)];
            served = TaskCondition.needs(task).stream()
                    .filter(condition -> Planner.mayBringAbout(tasks[plan.task(helper)], condition))
                    .map(condition -> new UnmetCondition(task, condition))
                    .findFirst()
                    .orElse(null);
        }
        return served == null ? null : TaskCondition.of(scorer.catalog(), served);
    }

    @Override
    public List<PlanNode.Passed> passed(int node, int option) {
        List<PlanNode.Passed> passed = new ArrayList<>();
        for (int earlier = 0; earlier < option; earlier++) {
            CompiledTask task = tasks[tasks[plan.task(node)].body().children()[earlier]];
            int[] options = IntStream.concat(taken.stream().mapToInt(Integer::intValue), IntStream.of(earlier))
                    .toArray();
            boolean proved =
                    found.optimal() || !planner.unreachable(task.index()).isEmpty() || hasNoPlan(options);
            List<Blocker> blocked = proved ? blockers.of(task.index(), options) : List.of();
            passed.add(new PlanNode.Passed(
                    task.index(), task.name(), proved ? PlanResult.NO_PLAN : PlanResult.LIMIT, blocked));
        }
        taken.add(option);
        return List.copyOf(passed);
    }

    /** Returns whether it can be proved that no plan begins with those options. */
    private boolean hasNoPlan(int[] options) {
        long before = finder.work();
        planner.start(request.problem().withFirstOptions(options));
        boolean ended = finder.runSlice(planner, progress);
        while (!ended && optionWork + finder.work() - before < MAX_OPTION_WORK) {
            ended = finder.runSlice(planner, progress);
        }
        optionWork += finder.work() - before;
        boolean none = ended && planner.result() == PlanResult.NO_PLAN;
        planner.start(request.problem());
        return none;
    }
}
