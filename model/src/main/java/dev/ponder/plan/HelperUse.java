package dev.ponder.plan;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds a plan to two rules on helpers. One is added for its own post and effects, never just for those of its steps: something
 * later must rely on what it changed. And one that reads a target without picking it has that of the task which it serves: the task
 * that relies on it must have the same.
 *
 * <p>A helper's cell has a bit for each of its effects that could still be relied on, until one is. Where neither rule can be
 * broken, a needless helper only costs more, and nothing is tracked.
 */
final class HelperUse {
    private static final int MAX_EFFECTS = 30;

    private final PredictedState state;
    private final List<GroundTask> tracked = new ArrayList<>();
    private final boolean picks;

    HelperUse(TaskIndex index, List<GroundTask> helpers, PredictedState state) {
        this.state = state;
        picks = index.design.lookups().picks();
        boolean needed = false;
        for (GroundTask helper : helpers) {
            needed |= index.changesInside[helper.task.index()] || borrowsTarget(helper);
        }
        for (int i = 0; needed && i < helpers.size(); i++) {
            if (helpers.get(i).task.rules().effects().length <= MAX_EFFECTS) {
                tracked.add(helpers.get(i));
            }
        }
    }

    void addCells(IntStack cells) {
        for (int i = 0; i < tracked.size(); i++) {
            cells.push(state.cellOfUse(i));
        }
    }

    /** Takes conditions that hold for a task in that slot, and returns whether they are the first use of some helper. */
    boolean rely(CompiledCondition[] conditions, int slot) {
        boolean first = false;
        for (int i = 0; i < tracked.size() && conditions.length > 0; i++) {
            for (int j = 0; j < conditions.length && unused(i) != 0; j++) {
                first |= rely(i, conditions[j].value(), conditions[j], slot);
            }
        }
        return first;
    }

    /**
     * Notes the end of a task, and returns false if it overwrites all that some unused helper changed.
     *
     * @param added whether the task is a helper that this plan adds
     * @param firstUse whether its start was the first use of another. If not, a simple helper need not prove its own
     */
    boolean finish(CompiledTask task, int slot, boolean added, boolean firstUse) {
        boolean mustProve = firstUse || task.kind() != TaskKind.SIMPLE;
        for (int i = 0; i < tracked.size(); i++) {
            for (int j = 0; unused(i) != 0 && j < task.rules().effects().length; j++) {
                mustProve |= rely(i, task.rules().effects()[j].value(), null, slot);
            }
        }
        for (int i = 0; i < tracked.size(); i++) {
            GroundTask helper = tracked.get(i);
            int before = unused(i);
            if (before == 0 && helper.task != task) {
                continue;
            }
            int unused = before == 0 ? 0 : before & ~overwritten(helper, task, slot);
            if (unused == 0 && before != 0) {
                return false;
            }
            if (unused == 0
                    && added
                    && helper.task == task
                    && helper.slot == slot
                    && (mustProve || borrowsTarget(helper))) {
                unused = (1 << task.rules().effects().length) - 1;
            }
            if (unused != before) {
                state.set(state.cellOfUse(i), unused);
            }
        }
        return true;
    }

    /** Returns the position of a helper that has been added for a target whose task is still to come, or -1. */
    int awaiting() {
        for (int i = 0; picks && i < tracked.size(); i++) {
            if (unused(i) != 0 && borrowsTarget(tracked.get(i))) {
                return i;
            }
        }
        return -1;
    }

    /** Returns whether a simple task is sure to overwrite all that an {@link #awaiting} helper did for another target, as a second walk does. */
    boolean wouldWaste(int awaiting, GroundTask task) {
        GroundTask helper = tracked.get(awaiting);
        return task.task.kind() == TaskKind.SIMPLE
                && task.slot >= 0
                && helper.slot != task.slot
                && (unused(awaiting) & ~overwritten(helper, task.task, task.slot)) == 0;
    }

    boolean areAllUsed() {
        for (int i = 0; i < tracked.size(); i++) {
            if (unused(i) != 0) {
                return false;
            }
        }
        return true;
    }

    private boolean borrowsTarget(GroundTask helper) {
        return picks && helper.task.pick() == null && helper.slot != AgendaItem.ANY_TARGET;
    }

    private int unused(int helper) {
        return (int) state.use(helper);
    }

    /** Marks a helper as used if a value of a task in that slot relies on it. The value is a condition's or an effect's. */
    private boolean rely(int position, Expression value, @Nullable CompiledCondition condition, int slot) {
        GroundTask helper = tracked.get(position);
        if (borrowsTarget(helper) && slot != helper.slot && slot != AgendaItem.ANY_TARGET) {
            return false;
        }
        CompiledEffect[] effects = helper.task.rules().effects();
        int valueSlot = condition == null ? Math.max(0, slot) : PredictedState.slotOf(condition, slot);
        for (int bit = 0; bit < effects.length; bit++) {
            CompiledInput input = effects[bit].input();
            if ((unused(position) >> bit & 1) != 0
                    && GroundCondition.reads(value, valueSlot, input, PredictedState.slotOf(effects[bit], helper.slot))
                    && (condition == null || state.reliesOn(condition, slot, input))) {
                state.set(state.cellOfUse(position), 0);
                return true;
            }
        }
        return false;
    }

    private static int overwritten(GroundTask helper, CompiledTask task, int slot) {
        CompiledEffect[] effects = helper.task.rules().effects();
        int bits = 0;
        for (CompiledEffect later : task.rules().effects()) {
            for (int bit = 0; !later.adds() && bit < effects.length; bit++) {
                boolean same = later.input() == effects[bit].input()
                        && PredictedState.slotOf(later, slot) == PredictedState.slotOf(effects[bit], helper.slot);
                bits |= same ? 1 << bit : 0;
            }
        }
        return bits;
    }
}
