package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import org.jspecify.annotations.Nullable;

/**
 * One use of a task, which also stands for all that is left to plan from its start on. Its steps and options are made once, so
 * two partial plans have the same work left exactly when they are at the same item.
 */
final class AgendaItem {
    final CompiledTask task;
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

    private final @Nullable AgendaItem[] children;

    AgendaItem(
            CompiledTask task,
            @Nullable AgendaItem parent,
            int position,
            @Nullable AgendaItem helped,
            boolean started) {
        this.task = task;
        this.parent = parent;
        this.position = position;
        this.helped = helped;
        this.started = started;
        depth = parent == null ? 0 : parent.depth + 1;
        guard = parent == null || parent.task.rules().during().length > 0 ? parent : parent.guard;
        children = new AgendaItem[task.body().children().length];
    }

    static AgendaItem of(CompiledTask goal) {
        return new AgendaItem(goal, null, 0, null, false);
    }

    /** Returns the innermost of some running nodes. */
    static AgendaItem resuming(Plan underway, CompiledTask goal, CompiledTask[] tasks) {
        AgendaItem item = null;
        for (int node = 0; node < underway.size(); node++) {
            int position = underway.position(node);
            AgendaItem helped = !underway.isHelper(node) ? null : item == null ? of(goal) : item.child(position, tasks);
            item = new AgendaItem(tasks[underway.task(node)], item, position, helped, true);
        }
        return requireNonNull(item);
    }

    AgendaItem newHelper(CompiledTask helper) {
        return new AgendaItem(helper, parent, position, this, false);
    }

    boolean isChoice() {
        return task.kind() == TaskKind.ABSTRACT;
    }

    int childCount() {
        return children.length;
    }

    AgendaItem child(int at, CompiledTask[] tasks) {
        AgendaItem child = children[at];
        if (child == null) {
            child = new AgendaItem(tasks[task.body().children()[at]], this, at, null, false);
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

    void addTo(Plan plan) {
        plan.add(task.index(), position, helped != null, depth);
    }
}
