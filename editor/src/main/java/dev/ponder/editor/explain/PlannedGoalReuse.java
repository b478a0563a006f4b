package dev.ponder.editor.explain;

import dev.ponder.design.Task;
import dev.ponder.plan.Relevance;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import dev.ponder.situation.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reuses a {@link PlannedGoal} after an edit that cannot affect planning, so that dragging a curve repeats no long search. */
public final class PlannedGoalReuse {
    private PlannedGoalReuse() {}

    /** Returns the earlier plans with the rows of the new ranking, or null if planning could now give another result. */
    public static @Nullable PlannedGoal of(PlannedGoal earlier, Scorer then, Scorer now, Ranking ranking) {
        List<PlannedGoal.Attempt> before = Stream.concat(earlier.passed().stream(), Stream.ofNullable(earlier.chosen()))
                .toList();
        // One row more than were tried is enough to tell whether another has come in below them.
        List<RankingRow> rows = ranking.rows().stream()
                .takeWhile(row -> row.status() == RowStatus.OK)
                .limit(earlier.passed().size() + 1L)
                .toList();
        if (rows.size() != before.size() || !haveSameTasks(then, now)) {
            return null;
        }
        CompiledDesign.Lookups lookups = now.compiled().lookups();
        boolean allTargets = lookups.rulesReadAllTargets() || lookups.picks();
        List<PlannedGoal.Attempt> after = new ArrayList<>();
        for (RankingRow row : rows) {
            PlannedGoal.Attempt old = before.get(after.size());
            PlanRequest request = row.planRequest();
            if (row.current() != old.row().current()
                    || !(areAlike(request, old.request(), List.of(now.compiled().inputs()), allTargets)
                            || (!lookups.picks()
                                    && areAlike(request, old.request(), usedByRules(now.compiled()), allTargets)))) {
                return null;
            }
            after.add(new PlannedGoal.Attempt(row, request, old.plan()));
        }
        PlannedGoal.Attempt chosen = earlier.chosen() == null ? null : after.remove(after.size() - 1);
        return new PlannedGoal(chosen, List.copyOf(after));
    }

    private static List<CompiledInput> usedByRules(CompiledDesign design) {
        return Stream.of(design.tasks())
                .flatMap(task -> Stream.concat(
                        Stream.of(task.rules().effects()).map(CompiledEffect::input),
                        Stream.of(Relevance.valuesOf(task)).flatMap(value -> Stream.of(value.reads()))))
                .distinct()
                .toList();
    }

    private static boolean haveSameTasks(Scorer one, Scorer other) {
        return other.isTunedFrom(one)
                || (one.design().inputs().equals(other.design().inputs())
                        && one.catalog().kinds().equals(other.catalog().kinds())
                        && tasks(one).equals(tasks(other))
                        && (!one.compiled().lookups().picks()
                                || (one.design().shared().equals(other.design().shared())
                                        && one.design()
                                                .profiles()
                                                .equals(other.design().profiles()))));
    }

    /** Returns all that the planner knows of each task. */
    private static List<List<?>> tasks(Scorer scorer) {
        return Stream.of(scorer.compiled().tasks())
                .<List<?>>map(task -> {
                    Task written = scorer.design().tasks().get(task.index());
                    return List.of(
                            task.name(),
                            task.helper(),
                            task.plannable(),
                            written.body(),
                            written.rules(),
                            Optional.ofNullable(written.pick()));
                })
                .toList();
    }

    private static boolean areAlike(PlanRequest one, PlanRequest other, List<CompiledInput> read, boolean allTargets) {
        return one.task() == other.task()
                && one.cooling().equals(other.cooling())
                && (!allTargets || one.profile().index() == other.profile().index())
                && values(one, read, allTargets).equals(values(other, read, allTargets));
    }

    private static List<Object> values(PlanRequest request, List<CompiledInput> read, boolean allTargets) {
        List<Blackboard> boards = new ArrayList<>(List.of(request.own()));
        Stream.ofNullable(request.target()).forEach(boards::add);
        boards.addAll(allTargets ? request.own().targets() : List.of());
        List<Object> values = new ArrayList<>();
        for (Blackboard board : boards) {
            values.add(List.of(board.id(), board.kind(), board.isTaken(), board.isGone()));
            read.stream()
                    .filter(input -> input.ofTarget() == (board != request.own()))
                    .forEach(input -> values.add(Value.Vector.of(board.get(input))));
        }
        return values;
    }
}
