package dev.ponder.editor.explain;

import dev.ponder.plan.Obstacle;
import dev.ponder.plan.PlanResult;
import dev.ponder.plan.Planner;
import dev.ponder.plan.UnmetCondition;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Op;
import dev.ponder.score.ExpressionEvaluator;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the preconditions that prevent a plan. The finder's planner must have been started on the request. */
final class BlockerSearch {
    private static final int MAX_CANDIDATES = 40;

    /** The work limit of one search in which some conditions are ignored. */
    private static final long MAX_PROOF_WORK = Planner.MAX_WORK / MAX_CANDIDATES;

    private final PlanFinder finder;
    private final Scorer scorer;
    private final CompiledTask[] tasks;
    private final PlanRequest request;
    private final Supplier<SearchProgress> progress;

    BlockerSearch(PlanFinder finder, PlanRequest request, Supplier<SearchProgress> progress) {
        this.finder = finder;
        this.request = request;
        this.progress = progress;
        scorer = finder.scorer();
        tasks = scorer.compiled().tasks();
    }

    /** Returns what blocks a task after those options: the unreachable conditions, or else a set that cannot hold together. */
    List<Blocker> of(int task, int... options) {
        List<Obstacle> unreachable = finder.planner().unreachable(task);
        if (!unreachable.isEmpty()) {
            return unreachable.stream()
                    .map(unmet -> blocker(unmet, whyUnreachable(unmet)))
                    .toList();
        }
        List<UnmetCondition> conflict = conflict(options);
        String why = conflict.size() == 1
                ? "no order of tasks makes it hold when it is needed"
                : "these cannot all hold where they are needed";
        return conflict.stream()
                .map(unmet ->
                        blocker(unmet, conflict.size() == 1 && isFixedByItsPick(unmet) ? whyUnreachable(unmet) : why))
                .toList();
    }

    private Blocker blocker(Obstacle obstacle, String why) {
        return new Blocker(TaskCondition.of(scorer, obstacle), why);
    }

    /** Such a condition counts as reachable if any candidate meets it, so for the others it shows only as a conflict. */
    private boolean isFixedByItsPick(UnmetCondition unmet) {
        return isUnderPick(unmet.task())
                && unmet.condition().value().readsOwnTarget()
                && Stream.of(tasks).noneMatch(task -> Planner.mayBringAbout(task, unmet.condition()));
    }

    private boolean isUnderPick(CompiledTask inner) {
        Set<CompiledTask> picked = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<CompiledTask> waiting = new ArrayDeque<>(
                Stream.of(tasks).filter(task -> task.pick() != null).toList());
        while (!waiting.isEmpty()) {
            CompiledTask task = waiting.pop();
            if (picked.add(task)) {
                IntStream.of(task.body().children()).forEach(child -> waiting.push(tasks[child]));
            }
        }
        return picked.contains(inner);
    }

    private String whyUnreachable(Obstacle obstacle) {
        if (!(obstacle instanceof UnmetCondition unmet)) {
            return obstacle instanceof Obstacle.Cooling
                    ? "it has succeeded too recently"
                    : PickCandidateList.whyNone(scorer, request, obstacle.task());
        }
        CompiledCondition condition = unmet.condition();
        boolean needsGoalTarget = condition.ofGoalTarget()
                || condition.value().readsGoalTarget()
                || (condition.value().readsTarget() && !isUnderPick(unmet.task()));
        if (request.target() == null && needsGoalTarget) {
            return "there is no target";
        }
        if (condition == unmet.task().rules().finiteCost()) {
            return "its cost, "
                    + scorer.compilation().conditions().get(condition.index()).label() + ", is unknown or infinite";
        }
        if (condition.value().op() == Op.PREDICATE) {
            return "no task can change a predicate";
        }
        List<CompiledTask> providers = Stream.of(tasks)
                .filter(task -> Planner.mayBringAbout(task, condition) && !HelperLinks.movesWrongWay(task, condition))
                .toList();
        for (CompiledTask task : providers) {
            List<Obstacle> lacking = task.helper() ? finder.planner().unreachable(task.index()) : List.of();
            if (!lacking.isEmpty()) {
                return task.name() + " would bring it about, but needs "
                        + lacking.get(0).label();
            }
        }
        BitSet usable = providers.isEmpty() ? new BitSet() : finder.relevance().tasksFor(request.task());
        return providers.stream()
                .filter(task -> !usable.get(task.index()))
                .findFirst()
                .map(task -> task.name() + " would bring it about, but is not a helper")
                .orElse("nothing brings it about");
    }

    /** Finds a minimal conflict: it ignores each condition of the goal's decomposition for good if there is still no plan. */
    private List<UnmetCondition> conflict(int[] options) {
        Set<UnmetCondition> all = new LinkedHashSet<>();
        addConditions(tasks[request.task()], new BitSet(), all);
        // Those that hold now are tried first, so that those which do not are the ones reported.
        List<UnmetCondition> candidates = all.stream()
                .sorted(Comparator.comparing(unmet -> !ExpressionEvaluator.holds(
                        unmet.condition(), request.own(), request.target(), request.target())))
                .toList();
        Set<UnmetCondition> ignored = new HashSet<>();
        for (UnmetCondition candidate : candidates.subList(0, Math.min(MAX_CANDIDATES, candidates.size()))) {
            ignored.add(candidate);
            if (!hasNoPlanWithout(ignored, options)) {
                ignored.remove(candidate);
            }
        }
        return candidates.stream().filter(unmet -> !ignored.contains(unmet)).toList();
    }

    private void addConditions(CompiledTask task, BitSet seen, Set<UnmetCondition> found) {
        if (!seen.get(task.index())) {
            seen.set(task.index());
            Stream.of(task.rules().needs()).forEach(condition -> found.add(new UnmetCondition(task, condition)));
            IntStream.of(task.body().children()).forEach(child -> addConditions(tasks[child], seen, found));
        }
    }

    private boolean hasNoPlanWithout(Set<UnmetCondition> ignored, int[] options) {
        finder.spend(tasks.length, progress);
        Planner planner = new Planner(RelaxedDesign.without(scorer.compiled(), ignored));
        planner.start(request.problem().withFirstOptions(options));
        boolean ended = false;
        while (!ended && !planner.result().isFound() && planner.work() < MAX_PROOF_WORK) {
            ended = finder.runSlice(planner, progress);
        }
        return ended && planner.result() == PlanResult.NO_PLAN;
    }
}
