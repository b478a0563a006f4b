package dev.ponder.plan;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.program.Postcondition;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A task with its target, as one search sees it. One whose slot is {@link AgendaItem#UNPICKED} is the choice among such. */
final class GroundTask {
    /**
     * All that its end does to one input.
     *
     * @param computed whether that depends on the state; if not, it sets or adds the amount, which for a vector is the first number
     */
    record Change(CompiledInput input, int slot, int cell, boolean computed, boolean adds, double amount) {}

    private static final GroundCondition[] NO_NEEDS = {};

    final CompiledTask task;
    final int slot;

    /** The same task in another slot. */
    final @Nullable GroundTask sibling;

    final List<Change> changes = new ArrayList<>();

    /** Those of its steps, options or candidates that a plan can hold, once its tree is in the scope. */
    final List<GroundTask> children = new ArrayList<>();

    /** The numbers of the conditions that its own end could turn true. */
    final BitSet achieved = new BitSet();

    /** The slots of the tasks that it may serve, for which its tree has been added. */
    final BitSet served = new BitSet();

    /** They stay empty for one that is running already. */
    GroundCondition[] needs = NO_NEEDS;

    /** The place of its target among its pick's candidates. */
    int rank;

    boolean helps;

    /** The least that the steps in its tree weigh, or NaN until that is known. */
    double leastWeight = Double.NaN;

    /** The state must be the initial one. */
    GroundTask(CompiledTask task, int slot, @Nullable GroundTask sibling, TaskIndex index, PredictedState state) {
        this.task = task;
        this.slot = slot;
        this.sibling = sibling;
        for (int i = 0; slot != AgendaItem.UNPICKED && i < task.rules().effects().length; i++) {
            CompiledEffect effect = task.rules().effects()[i];
            int changed = PredictedState.slotOf(effect, slot);
            int cell = state.cellOf(effect.input(), changed);
            Change earlier = changeOf(cell);
            boolean computed = earlier != null || !index.isFixed(effect.value());
            changes.remove(earlier);
            changes.add(new Change(
                    effect.input(),
                    changed,
                    cell,
                    computed,
                    effect.adds(),
                    computed ? Double.NaN : state.value(effect.value(), 0, slot)));
        }
    }

    boolean isChoice() {
        return slot == AgendaItem.UNPICKED || task.kind() == TaskKind.ABSTRACT;
    }

    boolean isStep() {
        return slot != AgendaItem.UNPICKED && task.kind() == TaskKind.SIMPLE;
    }

    @Nullable
    Change changeOf(int cell) {
        for (int i = 0; i < changes.size(); i++) {
            if (changes.get(i).cell == cell) {
                return changes.get(i);
            }
        }
        return null;
    }

    /** Returns whether its end could turn a condition from false to true. The state must be the initial one. */
    boolean achieves(GroundCondition wanted, TaskIndex index, PredictedState state) {
        CompiledCondition condition = wanted.condition;
        for (Postcondition promise : task.rules().promises()) {
            if (promise.value() == condition.value()
                    && promise.implies(condition, 0)
                    && PredictedState.slotOf(promise.conditions()[0], slot) == wanted.slot
                    && slot != AgendaItem.UNPICKED) {
                return true;
            }
        }
        boolean sets = false;
        for (Change change : changes) {
            if (!wanted.reads(change)) {
                continue;
            }
            if (change.computed
                    || (change.adds && (change.cell != wanted.cell || TaskIndex.helps(change.amount, wanted.op)))) {
                return true;
            }
            sets |= !change.adds && (condition.isFormula() || !Double.isNaN(change.amount));
        }
        return sets && (!decides(wanted, index, state) || holdsAfter(wanted, state));
    }

    /** Returns whether it sets all that can change of what a condition reads. */
    private boolean decides(GroundCondition wanted, TaskIndex index, PredictedState state) {
        Expression value = wanted.condition.value();
        boolean all = !value.readsAllTargets() && !value.readsGoalTarget();
        for (CompiledInput input : value.reads()) {
            Change change = changeOf(state.cellOf(input, wanted.slot));
            all &= index.changers[input.index()].length == 0 || (change != null && !change.adds);
        }
        return all;
    }

    private boolean holdsAfter(GroundCondition wanted, PredictedState state) {
        int mark = state.mark();
        state.finish(task, slot);
        boolean holds = state.holds(wanted.condition, wanted.slot);
        state.undoTo(mark);
        return holds;
    }
}
