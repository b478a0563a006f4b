package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import org.jspecify.annotations.Nullable;

/** Simulates a whole plan from the initial state, to see whether it holds. */
final class PlanSimulator {
    static final int HOLDS = -1;

    private final TaskIndex index;
    private final PredictedState state;
    private final Budget work;
    private final HelperUse untracked;
    /** The nodes that have started and not ended. */
    private final IntStack open = new IntStack();

    private @Nullable CompiledTask owner;
    private @Nullable CompiledCondition unmet;
    private boolean firstUse;

    PlanSimulator(TaskIndex index, PredictedState state, Budget work) {
        this.index = index;
        this.state = state;
        this.work = work;
        untracked = new HelperUse(index, new CompiledTask[0], state);
    }

    /** Returns the first condition that fails with those nodes left out, or null. */
    @Nullable
    UnmetCondition firstUnmet(Plan plan, int underway, int from, int to) {
        run(plan, underway, from, to, null);
        return unmet == null ? null : new UnmetCondition(requireNonNull(owner), unmet);
    }

    /**
     * Returns the first node that cannot start, or {@link #HOLDS}.
     *
     * @param underway how many of the first nodes have started already
     * @param from the first node to leave out; {@code to} is the first to keep again
     * @param helperUse if not null, the rules on helpers must hold too
     */
    int run(Plan plan, int underway, int from, int to, @Nullable HelperUse helperUse) {
        HelperUse use = helperUse == null ? untracked : helperUse;
        state.reset();
        open.clear();
        unmet = null;
        for (int node = from == 0 ? to : 0; node <= plan.size(); node = node + 1 == from ? to : node + 1) {
            while (open.size() > (node == plan.size() ? 0 : plan.depth(node))) {
                int ended = open.pop();
                CompiledTask task = index.tasks[plan.task(ended)];
                if (!use.finish(task, plan.isHelper(ended) && ended >= underway, firstUse)) {
                    return node;
                }
                state.finish(task);
            }
            if (node < plan.size() && node >= underway && !canStart(plan, node, use, helperUse != null)) {
                return node;
            }
            open.push(node);
        }
        return use.areAllUsed() ? HOLDS : plan.size();
    }

    private boolean canStart(Plan plan, int node, HelperUse use, boolean strict) {
        firstUse = false;
        boolean able = holdAll(plan.task(node), index.needs[plan.task(node)], use);
        for (int i = open.size() - 1; able && i >= 0; i--) {
            int around = plan.task(open.get(i));
            able = holdAll(around, index.tasks[around].rules().during(), use)
                    && !(strict && plan.isHelper(node) && around == plan.task(node));
        }
        return able;
    }

    private boolean holdAll(int task, CompiledCondition[] conditions, HelperUse use) {
        work.spend(4 + 2L * conditions.length);
        for (CompiledCondition condition : conditions) {
            if (!state.holds(condition)) {
                owner = index.tasks[task];
                unmet = condition;
                return false;
            }
        }
        firstUse |= use.rely(conditions);
        return true;
    }
}
