package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** Simulates a whole plan from the initial state, to see whether it holds and what it costs. */
final class PlanSimulator {
    static final int HOLDS = -1;

    final PredictedState state;

    /** What the steps cost that the last run got through. */
    double cost;

    private final TaskIndex index;
    private final InitialState initial;
    private final Budget work;
    private final HelperUse untracked;

    /** The nodes that have started and not ended, and their slots. */
    private final IntStack open = new IntStack();

    private final IntStack slots = new IntStack();
    private @Nullable CompiledTask owner;
    private @Nullable CompiledCondition unmet;
    private boolean firstUse;

    PlanSimulator(TaskIndex index, InitialState initial, PredictedState state, Budget work) {
        this.index = index;
        this.initial = initial;
        this.state = state;
        this.work = work;
        untracked = new HelperUse(index, Collections.emptyList(), state);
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
        return run(plan, underway, from, to, plan.size(), helperUse);
    }

    /** Leaves the state as it is just before a node starts; at the plan's size, as the plan ends. */
    void runUpTo(Plan plan, int underway, int last) {
        run(plan, underway, 0, 0, last, null);
    }

    private int run(Plan plan, int underway, int from, int to, int last, @Nullable HelperUse helperUse) {
        HelperUse use = helperUse == null ? untracked : helperUse;
        state.reset();
        open.clear();
        slots.clear();
        unmet = null;
        cost = 0;
        for (int node = from == 0 ? to : 0; node <= last; node = node + 1 == from ? to : node + 1) {
            while (open.size() > (node == plan.size() ? 0 : plan.depth(node))) {
                int ended = open.pop();
                int slot = slots.pop();
                CompiledTask task = index.tasks[plan.task(ended)];
                if (!use.finish(task, slot, plan.isHelper(ended) && ended >= underway, firstUse)) {
                    return node;
                }
                state.finish(task, slot);
            }
            int slot = node == last ? 0 : slotOf(plan, node, node >= underway);
            if (node < last && node >= underway && !start(plan, node, slot, use, helperUse != null)) {
                return node;
            }
            open.push(node);
            slots.push(slot);
        }
        return use.areAllUsed() ? HOLDS : plan.size();
    }

    /** Returns the slot that the search gave a node. */
    private int slotOf(Plan plan, int node, boolean added) {
        CompiledTask task = index.tasks[plan.task(node)];
        boolean any = plan.isHelper(node)
                ? added && index.suitsAnyTarget(task)
                : task.pick() == null && !slots.isEmpty() && slots.get(slots.size() - 1) == AgendaItem.ANY_TARGET;
        return any ? AgendaItem.ANY_TARGET : initial.boards.slotOf(plan.target(node));
    }

    private boolean start(Plan plan, int node, int slot, HelperUse use, boolean strict) {
        CompiledTask task = index.tasks[plan.task(node)];
        firstUse = false;
        boolean able = holdAll(task, task.rules().needs(), slot, use);
        for (int i = open.size() - 1; able && i >= 0; i--) {
            CompiledTask around = index.tasks[plan.task(open.get(i))];
            able = holdAll(around, around.rules().invariants(), slots.get(i), use)
                    && !(strict && plan.isHelper(node) && around == task);
        }
        cost += able && task.kind() == TaskKind.SIMPLE ? state.cost(task, slot) : 0;
        return able;
    }

    private boolean holdAll(CompiledTask task, CompiledCondition[] conditions, int slot, HelperUse use) {
        work.spend(4 + 2L * conditions.length);
        for (CompiledCondition condition : conditions) {
            if (!state.holds(condition, slot)) {
                owner = task;
                unmet = condition;
                return false;
            }
        }
        firstUse |= use.rely(conditions, slot);
        return true;
    }
}
