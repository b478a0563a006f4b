package dev.ponder.design;

import dev.ponder.program.TaskKind;
import dev.ponder.situation.Withers;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a task is carried out: by a game's action (a primitive task), by steps (a sequence) or by options (a selector).
 *
 * @param action empty for the task's own name
 * @param args JSON text; empty for none
 * @param costFormula what stands in place of the cost, if that is not just a number
 * @param during the simple tasks whose actions run beside it
 */
@Withers
public record TaskBody(
        TaskKind kind,
        String action,
        String args,
        double cost,
        @Nullable String costFormula,
        List<Subtask> steps,
        int attempts,
        List<Subtask> options,
        boolean preempt,
        List<Subtask> during)
        implements TaskBodyBuilder.With {
    public static final TaskBody DEFAULT =
            new TaskBody(TaskKind.SIMPLE, "", "", 1, null, List.of(), 3, List.of(), false, List.of());

    public TaskBody {
        steps = List.copyOf(steps);
        options = List.copyOf(options);
        during = List.copyOf(during);
        cost = costFormula == null ? cost : 1;
    }

    /** Returns its steps and its options; a valid task has only one of the two. */
    public List<Subtask> subtasks() {
        return Stream.concat(steps.stream(), options.stream()).toList();
    }
}
