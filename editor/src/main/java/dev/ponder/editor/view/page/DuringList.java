package dev.ponder.editor.view.page;

import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.editor.edit.TaskBodyEdits;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.EditedList;
import dev.ponder.editor.view.kit.OrderedRows;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.program.TaskKind;
import java.awt.Component;
import java.util.Comparator;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPanel;

/** The list of the simple tasks whose actions run beside a task. */
final class DuringList {
    private static final String UNDO_NAME = "Add Action Alongside";

    private DuringList() {}

    static JPanel of(EditedEntry<Task> task) {
        EditedList<Subtask> during =
                new EditedList<>(task.part(Task::body, Task::withBody).part(TaskBody::during, TaskBody::withDuring));
        JPanel section = Controls.panel("insets 0, gap 0 6, fillx, wrap", "[0:0,grow,fill]", "");
        if (during.size() > 0) {
            OrderedRows<Subtask> rows = new OrderedRows<>("action alongside", during.list()::edit);
            for (int i = 0; i < during.size(); i++) {
                rows.addRow(SubtaskList.row("Alongside " + (i + 1), during.item(i)));
            }
            section.add(Controls.label("Runs alongside", "caption"));
            section.add(rows);
        }
        JButton add = Controls.opener("Add an action alongside…", "link", below -> showChoices(task, below));
        section.add(
                Controls.withTip(
                        add,
                        "A simple task whose action runs for as long as this task does, such as Shoot beside Strafe. The planner ignores it."),
                "growx 0");
        return section;
    }

    private static void showChoices(EditedEntry<Task> task, Component below) {
        Workspace workspace = task.bind().workspace();
        workspace.commitPendingEdit();
        List<Picker.Choice> existing = workspace.now().design().tasks().stream()
                .filter(other -> other.body().kind() == TaskKind.SIMPLE && !other.equals(task.get()))
                .sorted(Comparator.comparing(Task::isGoal))
                .map(other -> new Picker.Choice(
                        other.name(),
                        other.isGoal() ? "goal" : "",
                        () -> task.edit(UNDO_NAME, it -> TaskBodyEdits.beside(it, other.name()))))
                .toList();
        SubtaskList.pickTask(
                task.bind(),
                below,
                existing,
                SubtaskList.PROMPT,
                typed -> workspace.edit(UNDO_NAME, design -> TaskBodyEdits.besideNew(design, task.place(), typed)));
    }
}
