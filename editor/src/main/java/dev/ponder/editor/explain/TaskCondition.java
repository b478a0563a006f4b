package dev.ponder.editor.explain;

import dev.ponder.design.Catalog;
import dev.ponder.design.Condition;
import dev.ponder.design.TaskRules;
import dev.ponder.plan.UnmetCondition;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import java.util.List;
import java.util.stream.Stream;

/**
 * A precondition ({@code pre} or {@code while}) and the task that has it.
 *
 * @param task its task index
 * @param condition with its input and value spelled as they were declared
 */
public record TaskCondition(int task, String taskName, Condition condition) {
    static TaskCondition of(Catalog catalog, UnmetCondition unmet) {
        CompiledTask task = unmet.task();
        TaskRules rules = catalog.design().tasks().get(task.index()).rules();
        int position = needs(task).indexOf(unmet.condition());
        int pre = rules.pre().size();
        Condition written =
                position < pre ? rules.pre().get(position) : rules.during().get(position - pre);
        return new TaskCondition(task.index(), task.name(), catalog.asDeclared(written));
    }

    /** Returns the conditions that must hold as a task starts: its {@code pre}, then its {@code while}. */
    public static List<CompiledCondition> needs(CompiledTask task) {
        return Stream.concat(
                        Stream.of(task.rules().pre()), Stream.of(task.rules().during()))
                .toList();
    }

    public String label() {
        return condition.label();
    }

    @Override
    public String toString() {
        return label() + " (" + taskName + ")";
    }
}
