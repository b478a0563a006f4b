package dev.ponder.editor.explain;

import dev.ponder.plan.Plan;
import dev.ponder.plan.PlanResult;
import dev.ponder.plan.Planner;
import dev.ponder.plan.UnmetCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import dev.ponder.score.RankOrder;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Explains one plan result: which condition each helper serves, why earlier options and candidates were skipped, or what blocks a plan. */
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

    private final PredictedValues predicted;
    private long optionWork;

    PlanExplainer(PlanFinder finder, PlanRequest request, PlanOutcome found) {
        this.finder = finder;
        this.request = request;
        this.found = found;
        planner = finder.planner();
        scorer = finder.scorer();
        tasks = scorer.compiled().tasks();
        plan = PlanNodes.flatten(found.nodes(), request);
        predicted = new PredictedValues(finder, request, plan);
        progress = () -> new SearchProgress(request, 1, found, true);
        blockers = new BlockerSearch(finder, request, progress);
    }

    PlanOutcome explained() {
        planner.start(request.problem());
        return switch (found.result()) {
            case LIMIT -> found;
            case NO_PLAN -> PlanOutcome.failed(PlanResult.NO_PLAN, blockers.of(request.task()));
            case PLAN, SATISFIED -> found.withNodes(PlanNodes.of(finder, request, plan, this));
        };
    }

    @Override
    public PlanNode.Reasons of(int node, boolean ownTree) {
        CompiledTask task = tasks[plan.task(node)];
        PickCandidateList candidates = task.pick() == null ? PickCandidateList.NONE : candidates(node, ownTree);
        // The first child gives the option, since a helper has the position of the option that it comes before.
        List<PlanNode.Passed> passed =
                ownTree && task.kind() == TaskKind.ABSTRACT ? passed(node, plan.position(node + 1)) : List.of();
        boolean step = task.kind() == TaskKind.SIMPLE;
        double before = step ? planner.predict(plan, node).cost() : 0;
        return new PlanNode.Reasons(
                plan.isHelper(node) ? serves(node) : null,
                passed,
                candidates,
                step ? planner.predict(plan, node + 1).cost() - before : 0,
                step ? predicted.after(node) : List.of());
    }

    /** Returns the first condition that would fail without the helper, or else the first later one that it may bring about. */
    private @Nullable TaskCondition serves(int helper) {
        // Repeats of one helper in a row are left out together, to find the first condition that needs so many.
        int after = plan.end(helper);
        while (plan.isHelper(after)
                && plan.task(after) == plan.task(helper)
                && plan.target(after) == plan.target(helper)) {
            after = plan.end(after);
        }
        UnmetCondition served = planner.simulate(plan, helper, after);

        for (int later = plan.end(helper); served == null && later < plan.size(); later++) {
            CompiledTask task = tasks[plan.task(later)];
            served = Stream.of(task.rules().needs())
                    .filter(condition -> Planner.mayBringAbout(tasks[plan.task(helper)], condition))
                    .map(condition -> new UnmetCondition(task, condition))
                    .findFirst()
                    .orElse(null);
        }
        return served == null ? null : TaskCondition.of(scorer, served);
    }

    private PickCandidateList candidates(int node, boolean ownTree) {
        CompiledTask task = tasks[plan.task(node)];
        List<Blackboard> candidates = planner.candidates(task);
        int picked = candidates.indexOf(plan.target(node) != null ? plan.target(node) : request.target());
        PickCandidateList list = PickCandidateList.of(request, task, candidates, (rank, score) -> {
            String id = candidates.get(rank).id();
            if (rank == picked || !ownTree) {
                return new PickCandidateList.Entry(
                        id, score, rank == picked ? "" : whyNotInHelper(node, candidates.get(rank)), List.of());
            }
            if (rank > picked) {
                return new PickCandidateList.Entry(id, score, "a better candidate has a plan", List.of());
            }
            int[] options = takenAnd(rank);
            return found.optimal() || hasNoPlan(options)
                    ? new PickCandidateList.Entry(id, score, "it has no plan", blockers.of(task.index(), options))
                    : new PickCandidateList.Entry(id, score, "the planner gave up on it", List.of());
        });
        if (ownTree) {
            taken.add(picked);
        }
        return list;
    }

    /** Tries the same steps with another target for a task that picks, and for the helpers just before it that have its own. */
    private String whyNotInHelper(int picker, Blackboard other) {
        Plan tried = new Plan();
        tried.copy(plan);
        Blackboard picked = plan.target(picker);
        int first = picker;
        while (first > 0
                && plan.isHelper(first - 1)
                && plan.target(first - 1) == picked
                && tasks[plan.task(first - 1)].pick() == null) {
            first--;
        }
        for (int node = first; node < plan.end(picker); node++) {
            if (plan.target(node) == picked) {
                tried.setTarget(node, other);
            }
        }
        UnmetCondition unmet = planner.simulate(tried, 0, 0);
        if (unmet != null) {
            return "with it, " + unmet.task().name() + " would lack " + unmet.label();
        }
        double more = RankOrder.rounded(planner.predict(tried, tried.size()).cost() - found.cost());
        return more > 0 ? "the plan would cost " + Rounding.brief(more) + " more" : "it is no better";
    }

    private int[] takenAnd(int option) {
        return IntStream.concat(taken.stream().mapToInt(Integer::intValue), IntStream.of(option))
                .toArray();
    }

    private List<PlanNode.Passed> passed(int node, int option) {
        List<PlanNode.Passed> passed = new ArrayList<>();
        for (int earlier = 0; earlier < option; earlier++) {
            CompiledTask task = tasks[tasks[plan.task(node)].body().children()[earlier]];
            int[] options = takenAnd(earlier);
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
