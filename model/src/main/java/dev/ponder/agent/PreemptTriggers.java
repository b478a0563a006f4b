package dev.ponder.agent;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledPick;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import dev.ponder.score.PickCandidates;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Each pre and while in the trees of an abstract task's options, option by option. One that turns true may call for going back. */
final class PreemptTriggers {
    /** The pick is the one that gives the condition its target, if that is within the option. */
    record Trigger(
            int option,
            CompiledCondition condition,
            @Nullable CompiledPick pick) {
        /** Under a pick, it holds if it does for any target that is open to that. */
        boolean holds(Blackboard own, @Nullable Blackboard target, @Nullable Blackboard goalTarget) {
            if (pick == null) {
                return ExpressionEvaluator.holds(condition, own, target, goalTarget);
            }
            for (int i = 0; i < own.targets().size(); i++) {
                Blackboard candidate = own.targets().get(i);
                if (PickCandidates.isOpenTo(pick, candidate)
                        && ExpressionEvaluator.holds(condition, own, candidate, goalTarget)) {
                    return true;
                }
            }
            return false;
        }
    }

    final List<Trigger> all = new ArrayList<>();
    private final CompiledTask[] tasks;

    PreemptTriggers(CompiledTask choice, CompiledTask[] tasks) {
        this.tasks = tasks;
        int[] options = choice.body().children();
        for (int option = 0; option < options.length; option++) {
            add(option, tasks[options[option]], -1, new HashSet<>());
        }
    }

    /** Takes the position of the nearest task around it that picks, or -1. */
    private void add(int option, CompiledTask task, int around, Set<List<Integer>> seen) {
        int picker = task.pick() != null ? task.index() : around;
        if (seen.add(Arrays.asList(task.index(), picker))) {
            for (CompiledCondition condition : task.rules().needs()) {
                boolean picked = picker >= 0
                        && !condition.ofGoalTarget()
                        && condition.value().readsOwnTarget();
                if (condition != task.rules().finiteCost()) {
                    all.add(new Trigger(option, condition, picked ? tasks[picker].pick() : null));
                }
            }
            for (int child : task.body().children()) {
                add(option, tasks[child], picker, seen);
            }
        }
    }
}
