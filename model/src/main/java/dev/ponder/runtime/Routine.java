package dev.ponder.runtime;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Task;
import dev.ponder.design.TaskKind;
import dev.ponder.situation.Pursuit;
import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * A task, ready to run.
 *
 * @param index its position among the design's tasks
 * @param actionKey its action's name, in the form that names are matched in
 */
record Routine(int index, Task task, String actionKey, Args args, double timeout) {
    Routine(int index, Task task) {
        this(
                index,
                task,
                Names.key(task.action()),
                new Args(task.method().args()),
                requireNonNullElse(task.contract().timeout(), Double.POSITIVE_INFINITY));
    }

    String name() {
        return task.name();
    }

    String label(@Nullable Target target) {
        return new Pursuit(name(), target == null ? null : target.id()).label();
    }

    /** Says what in it only a planner could honour, or returns null if it is just an action. */
    @Nullable
    String whyItNeedsPlanning() {
        if (task.method().kind() != TaskKind.SIMPLE) {
            return "it is " + task.method().kind().word();
        }
        return task.contract().conditions().isEmpty() ? null : "it has pre, while or post conditions";
    }
}
