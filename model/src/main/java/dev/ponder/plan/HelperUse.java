package dev.ponder.plan;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.List;

/**
 * Holds a plan to the rule that a helper is added for its own post and effects, never just for those of its steps: a later
 * condition must rely on something that it changed. A helper's cell has a bit for each of its effects that could still be
 * relied on, until one is. Where no helper has steps with effects, a needless one only costs more, and nothing is tracked.
 */
final class HelperUse {
    private static final int MAX_EFFECTS = 30;

    private final PredictedState state;
    private final List<CompiledTask> tracked = new ArrayList<>();

    HelperUse(TaskIndex index, CompiledTask[] helpers, PredictedState state) {
        this.state = state;
        boolean needed = false;
        for (CompiledTask helper : helpers) {
            needed |= index.changesInside[helper.index()];
        }
        for (int i = 0; needed && i < helpers.length; i++) {
            if (helpers[i].rules().effects().length <= MAX_EFFECTS) {
                tracked.add(helpers[i]);
            }
        }
    }

    void addCells(IntStack cells) {
        tracked.forEach(helper -> cells.push(state.cellOf(helper)));
    }

    /** Takes conditions that hold, and returns whether they are the first use of some helper. */
    boolean rely(CompiledCondition[] conditions) {
        boolean first = false;
        for (int i = 0; i < tracked.size() && conditions.length > 0; i++) {
            CompiledTask helper = tracked.get(i);
            int unused = (int) state.get(state.cellOf(helper));
            if (unused != 0 && (unused & reliedOn(helper, conditions)) != 0) {
                state.set(state.cellOf(helper), 0);
                first = true;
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
    boolean finish(CompiledTask task, boolean added, boolean firstUse) {
        for (int i = 0; i < tracked.size(); i++) {
            CompiledTask helper = tracked.get(i);
            CompiledEffect[] effects = helper.rules().effects();
            int before = (int) state.get(state.cellOf(helper));
            int unused = before;
            for (int bit = 0; unused != 0 && bit < effects.length; bit++) {
                CompiledEffect later = TaskIndex.effectOn(task, effects[bit].input());
                unused &= later == null || later.adds() ? ~0 : ~(1 << bit);
            }
            if (unused == 0 && before != 0) {
                return false;
            }
            if (unused == 0 && helper == task && added && (firstUse || task.kind() != TaskKind.SIMPLE)) {
                unused = (1 << effects.length) - 1;
            }
            if (unused != before) {
                state.set(state.cellOf(helper), unused);
            }
        }
        return true;
    }

    boolean areAllUsed() {
        for (int i = 0; i < tracked.size(); i++) {
            if (state.get(state.cellOf(tracked.get(i))) != 0) {
                return false;
            }
        }
        return true;
    }

    private int reliedOn(CompiledTask helper, CompiledCondition[] conditions) {
        CompiledEffect[] effects = helper.rules().effects();
        int bits = 0;
        for (CompiledCondition condition : conditions) {
            for (CompiledInput input : condition.value().reads()) {
                for (int bit = 0; bit < effects.length; bit++) {
                    bits |= effects[bit].input() == input && state.reliesOn(condition, input) ? 1 << bit : 0;
                }
            }
        }
        return bits;
    }
}
