package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One use of a task, which also stands for all that is left to plan from its start on. Its steps and options are made once, so
 * two partial plans have the same work left exactly when they are at the same item.
 *
 * <p>A task that picks has an item that is {@link #isPick}, and in the same place one for each target that it may get.
 */
final class AgendaItem {
    /** The slot of a helper that reads no target, and so may serve a task with any. */
    static final int ANY_TARGET = -1;

    static final int UNPICKED = -2;

    final CompiledTask task;

    /** Where its target is among the {@link BlackboardCopies}. */
    final int slot;

    final @Nullable AgendaItem parent;
    final int position;
    final int depth;

    /** For a helper, the item that it comes before. */
    final @Nullable AgendaItem helped;

    /** Whether the agent is running it already. */
    final boolean started;

    /** The nearest item around it that has a while. */
    final @Nullable AgendaItem guard;

    /** Its place among the choices of a {@link Decomposition}, when it was last one. */
    int choice;

    /** Its steps or options; for a pick, by slot, the items that it turns into. */
    private @Nullable AgendaItem[] children;

    private AgendaItem(
            CompiledTask task,
            int slot,
            @Nullable AgendaItem parent,
            int position,
            @Nullable AgendaItem helped,
            boolean started) {
        this.task = task;
        this.slot = slot;
        this.parent = parent;
        this.position = position;
        this.helped = helped;
        this.started = started;
        depth = parent == null ? 0 : parent.depth + 1;
        guard = parent == null || parent.task.rules().invariants().length > 0 ? parent : parent.guard;
        children = new AgendaItem[slot == UNPICKED ? 0 : task.body().children().length];
    }

    static AgendaItem of(CompiledTask goal) {
        return new AgendaItem(goal, slotOf(goal, 0), null, 0, null, false);
    }

    /** Returns the slot of a task within one that has that slot. */
    static int slotOf(CompiledTask task, int around) {
        return task.pick() != null ? UNPICKED : around;
    }

    /** Returns what a problem with running or kept nodes starts with. */
    static AgendaItem resuming(PlanningProblem problem, CompiledTask[] tasks, BlackboardCopies boards) {
        Plan underway = problem.underway;
        AgendaItem item = null;
        for (int node = 0; node < underway.size(); node++) {
            int position = underway.position(node);
            AgendaItem helped = underway.isHelper(node) ? within(item, position, problem, tasks) : null;
            item = new AgendaItem(
                    tasks[underway.task(node)], boards.slotOf(underway.target(node)), item, position, helped, true);
        }
        return problem.kept.size() == 0
                ? requireNonNull(item)
                : within(item, problem.kept.position(underway.size()), problem, tasks);
    }

    private static AgendaItem within(
            @Nullable AgendaItem parent, int position, PlanningProblem problem, CompiledTask[] tasks) {
        return parent == null ? of(tasks[problem.goal]) : parent.child(position, tasks);
    }

    AgendaItem newHelper(GroundTask helper) {
        return new AgendaItem(helper.task, helper.slot, parent, position, this, false);
    }

    /** Returns whether it is the choice of its task's target, which is no node of a plan. */
    boolean isPick() {
        return slot == UNPICKED;
    }

    /** Returns whether it takes one of several options or targets. */
    boolean isChoice() {
        return isPick() || task.kind() == TaskKind.ABSTRACT;
    }

    boolean isStep() {
        return !isPick() && task.kind() == TaskKind.SIMPLE;
    }

    /** Takes an item that is no pick. */
    int childCount() {
        return children.length;
    }

    /** Takes the position of a step or an option; for a pick, the slot of a target. */
    AgendaItem child(int at, CompiledTask[] tasks) {
        AgendaItem child = at < children.length ? children[at] : null;
        if (child == null) {
            if (isPick()) {
                children = at < children.length ? children : Arrays.copyOf(children, 2 * at + 1);
                child = new AgendaItem(task, at, parent, position, helped, false);
            } else {
                CompiledTask inner = tasks[task.body().children()[at]];
                child = new AgendaItem(inner, slotOf(inner, slot), this, at, null, false);
            }
            children[at] = child;
        }
        return child;
    }

    /** Returns what starts when it ends, or null if its parent ends with it. */
    @Nullable
    AgendaItem next(CompiledTask[] tasks) {
        if (helped != null || parent == null || parent.isChoice() || position + 1 == parent.children.length) {
            return helped;
        }
        return parent.child(position + 1, tasks);
    }

    boolean isInside(CompiledTask other) {
        return parent != null && (parent.task == other || parent.isInside(other));
    }

    void addTo(Plan plan, InitialState initial) {
        plan.add(task.index(), position, helped != null, depth, initial.picked(slot));
    }
}
