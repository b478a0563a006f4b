package dev.ponder.editor.explain;

import dev.ponder.plan.PlanResult;
import dev.ponder.plan.Planner;
import dev.ponder.plan.UnmetCondition;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.score.ExpressionEvaluator;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the conditions that stand in the way of a plan. The finder's planner must have been started on the request. */
final class BlockerSearch {
    private static final int MAX_SUSPECTS = 40;

    /** The work of one search in which conditions are waived. */
    private static final long MAX_PROOF_WORK = Planner.MAX_WORK / MAX_SUSPECTS;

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

    /** Returns what blocks a task when the plan begins with those options: what nothing can bring about, or else what cannot hold together. */
    List<Blocker> of(int task, int... options) {
        List<UnmetCondition> unreachable = finder.planner().unreachable(task);
        if (!unreachable.isEmpty()) {
            return unreachable.stream()
                    .map(unmet -> blocker(unmet, whyHopeless(unmet.condition())))
                    .toList();
        }
        List<UnmetCondition> clashing = clashing(options);
        String why = clashing.size() == 1
                ? "no order of tasks makes it hold when it is needed"
                : "these cannot all hold where they are needed";
        return clashing.stream().map(unmet -> blocker(unmet, why)).toList();
    }

    private Blocker blocker(UnmetCondition unmet, String why) {
        return new Blocker(TaskCondition.of(scorer.catalog(), unmet), why);
    }

    private String whyHopeless(CompiledCondition condition) {
        if (request.target() == null && condition.value().readsTarget()) {
            return "there is no target";
        }
        if (condition.value().op() == Expression.Op.PREDICATE) {
            return "no task can change a predicate";
        }
        List<CompiledTask> able = Stream.of(tasks)
                .filter(task -> Planner.mayBringAbout(task, condition) && !countsAway(task, condition))
                .toList();
        for (CompiledTask task : able) {
            List<UnmetCondition> lacking = task.helper() ? finder.planner().unreachable(task.index()) : List.of();
            if (!lacking.isEmpty()) {
                return task.name() + " would bring it about, but needs "
                        + lacking.get(0).condition().label();
            }
        }
        BitSet usable = able.isEmpty() ? new BitSet() : finder.relevance().tasksFor(request.task());
        return able.stream()
                .filter(task -> !usable.get(task.index()))
                .findFirst()
                .map(task -> task.name() + " would bring it about, but is not a helper")
                .orElse("nothing brings it about");
    }

    /** Returns whether a task adds to a number that must be low, or takes from one that must be high. */
    private static boolean countsAway(CompiledTask task, CompiledCondition condition) {
        return condition.op().needsOrder()
                && Stream.of(task.rules().effects())
                        .anyMatch(effect -> effect.adds()
                                && effect.input() == condition.value().input()
                                && (effect.value().constant()[0] > 0)
                                        == condition.op().allowsBelow());
    }

    /** Waives each condition of the goal's own tree in turn, and keeps those without which a plan may exist. */
    private List<UnmetCondition> clashing(int[] options) {
        Set<UnmetCondition> all = new LinkedHashSet<>();
        addConditions(tasks[request.task()], new BitSet(), all);
        // Those that hold now are waived first, so that the blame falls on those that do not.
        List<UnmetCondition> suspects = all.stream()
                .sorted(Comparator.comparing(
                        unmet -> !ExpressionEvaluator.holds(unmet.condition(), request.own(), request.target())))
                .toList();
        Set<UnmetCondition> waived = new HashSet<>();
        waiveNeedless(suspects, waived, options);
        return suspects.stream().filter(unmet -> !waived.contains(unmet)).toList();
    }

    private void waiveNeedless(List<UnmetCondition> suspects, Set<UnmetCondition> waived, int[] options) {
        for (UnmetCondition suspect : suspects.subList(0, Math.min(MAX_SUSPECTS, suspects.size()))) {
            waived.add(suspect);
            if (!hasNoPlanWithout(waived, options)) {
                waived.remove(suspect);
            }
        }
    }

    private void addConditions(CompiledTask task, BitSet seen, Set<UnmetCondition> found) {
        if (!seen.get(task.index())) {
            seen.set(task.index());
            TaskCondition.needs(task).forEach(condition -> found.add(new UnmetCondition(task, condition)));
            IntStream.of(task.body().children()).forEach(child -> addConditions(tasks[child], seen, found));
        }
    }

    private boolean hasNoPlanWithout(Set<UnmetCondition> waived, int[] options) {
        finder.spend(tasks.length, progress);
        Planner planner = new Planner(RelaxedDesign.without(scorer.compiled(), waived));
        planner.start(request.problem().withFirstOptions(options));
        boolean ended = false;
        while (!ended && !planner.result().isFound() && planner.work() < MAX_PROOF_WORK) {
            ended = finder.runSlice(planner, progress);
        }
        return ended && planner.result() == PlanResult.NO_PLAN;
    }
}
