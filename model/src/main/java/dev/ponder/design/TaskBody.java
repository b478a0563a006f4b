package dev.ponder.design;

import dev.ponder.program.TaskKind;
import dev.ponder.situation.Withers;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a task is carried out: by a game's action (a primitive task), by steps (a sequence) or by options (a selector).
 *
 * @param action empty for the task's own name
 * @param args JSON text; empty for none
 */
@Withers
public record TaskBody(
        TaskKind kind,
        String action,
        String args,
        double cost,
        List<Subtask> steps,
        int attempts,
        List<Subtask> options,
        boolean preempt)
        implements TaskBodyBuilder.With {
    public static final TaskBody DEFAULT = new TaskBody(TaskKind.SIMPLE, "", "", 1, List.of(), 3, List.of(), false);

    public TaskBody {
        steps = List.copyOf(steps);
        options = List.copyOf(options);
    }

    /** Returns its steps and its options; a valid task has only one of the two. */
    public List<Subtask> subtasks() {
        return Stream.concat(steps.stream(), options.stream()).toList();
    }
}
