package dev.ponder.editor.view.page;

import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.TaskBodyEdits;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.EditedList;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.OrderedRows;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.file.UnreadableException;
import dev.ponder.program.TaskKind;
import java.awt.Component;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The list that edits a task's subtasks: the steps of a sequence, or the options of a selector. */
final class SubtaskList {
    static final String PROMPT = "Search, or name a new task";
    private static final String CHANGE_KIND = "Change Kind";

    private final EditedEntry<Task> task;
    private final EditedList<Subtask> subtasks;
    private final String noun;

    private SubtaskList(EditedEntry<Task> task) {
        this.task = task;
        subtasks = new EditedList<>(
                task.part(it -> it.body().subtasks(), (it, all) -> TaskBodyEdits.withCalls(it, old -> all)));
        noun = task.get().body().kind() == TaskKind.ABSTRACT ? "option" : "step";
    }

    static void addTo(Page page, EditedEntry<Task> task) {
        SubtaskList list = new SubtaskList(task);
        TaskBody body = task.get().body();
        if (body.kind() != TaskKind.SIMPLE) {
            page.hint(task.bind(), meaning(body.kind()));
        }
        if (!body.subtasks().isEmpty()) {
            OrderedRows<Subtask> rows = new OrderedRows<>(list.noun, list.subtasks.list()::edit);
            IntStream.range(0, body.subtasks().size())
                    .forEach(i ->
                            rows.addRow(row(NewEntries.capitalised(list.noun) + " " + (i + 1), list.subtasks.item(i))));
            page.add(rows);
        }
        if (body.kind() != TaskKind.SIMPLE) {
            page.row(Controls.opener("Add " + list.noun + "…", "", list::showChoices));
        }
    }

    /** Parses typed args. Invalid JSON is rejected with a message. */
    static String args(String typed) {
        try {
            return TaskBodyEdits.args(typed);
        } catch (UnreadableException e) {
            throw new InvalidValueException(String.valueOf(e.getMessage()).replaceFirst("^args[^:]*: ", "")
                    + ". Args look like {\"seconds\": 2}");
        }
    }

    /** Returns a row with a link to the named task and a summary of it. */
    static JPanel linkRow(Bindings bind, String name, Supplier<String> called) {
        IntSupplier index = () -> bind.state().catalog().indexOf(Section.TASK, called.get());
        JButton link = Controls.button(
                name, "rowLink", () -> bind.workspace().select(new Place(Section.TASK, index.getAsInt())));
        bind.always(() -> {
            link.setText(called.get());
            link.getAccessibleContext().setAccessibleName(name + ": " + called.get());
            link.setEnabled(bind.state().catalog().task(called.get()) != null);
        });
        JPanel row = Controls.panel("insets 0, gap 6 0, fillx, nogrid", "", "[26!,fill]");
        row.add(Controls.withTip(link, "Click to edit this task."), "w 40:pref:260, shrinkprio 50");
        row.add(
                bind.label("caption", () -> summary(bind.state().catalog().task(called.get()))),
                "w 0:0:, growx, pushx");
        return row;
    }

    private static String summary(@Nullable Task called) {
        if (called == null) {
            return "there is no such task";
        }
        String needs = Stream.concat(called.rules().pre().stream(), called.rules().invariants().stream())
                .map(RuleFields::inWords)
                .collect(joining(" and "));
        TaskKind kind = called.body().kind();
        return Stream.of(
                        kind == TaskKind.SIMPLE ? "" : kind.word(),
                        called.pick() == null ? "" : "picks " + String.join(" or ", called.targets()),
                        needs.isEmpty() ? "" : "if " + needs)
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }

    private static String meaning(TaskKind kind) {
        return kind == TaskKind.ABSTRACT
                ? "It runs the first option that can be planned, and another if that fails."
                : kind == TaskKind.RECURSIVE
                        ? "It runs its steps in order, and starts again from the first if one fails."
                        : "It runs its steps in order.";
    }

    /** Returns a row with a link to a task, and the args that it has here. */
    static JPanel row(String name, Editable<Subtask> item) {
        Bindings bind = item.bind();
        Editable<Subtask> subtask = item.withUndoName("Change Args");
        JPanel row = linkRow(bind, name, () -> subtask.get().task());
        JTextField args = subtask.text(name + " args", Subtask::args, (it, text) -> new Subtask(it.task(), args(text)));
        bind.always(() -> {
            Task called = bind.state().catalog().task(subtask.get().task());
            args.setVisible(!subtask.get().args().isEmpty()
                    || (called != null && called.body().kind() == TaskKind.SIMPLE));
            String own = called == null ? "" : called.body().args();
            args.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, own.isEmpty() ? "args" : own);
        });
        Controls.withTip(args, "JSON for the action, in place of the task's own args, for this use alone.");
        row.add(Controls.styled(args, "onPanel"), "w 60:150:150, hmin 0");
        return row;
    }

    /** Changes a task's kind. An abstract task with no options is a mistake, so its first one is asked for. */
    static void changeKind(EditedEntry<Task> task, TaskKind kind, Component control) {
        UnaryOperator<Design> change = design -> TaskBodyEdits.withKind(design, task.place(), kind);
        if (kind == TaskKind.ABSTRACT && task.get().body().subtasks().isEmpty()) {
            SwingUtilities.invokeLater(() -> {
                task.bind().refresh();
                pickSubtask(task, control, "Search, or name its first option", CHANGE_KIND, change);
            });
        } else {
            task.bind().workspace().edit(CHANGE_KIND, change);
        }
    }

    private void showChoices(Component below) {
        pickSubtask(task, below, PROMPT, "Add " + NewEntries.capitalised(noun), UnaryOperator.identity());
    }

    /** Offers the tasks that this one may run. Choosing one makes the change {@code first}, and adds it in the same edit. */
    private static void pickSubtask(
            EditedEntry<Task> task, Component below, String prompt, String undoName, UnaryOperator<Design> first) {
        Workspace workspace = task.bind().workspace();
        workspace.commitPendingEdit();
        List<Picker.Choice> existing = TaskBodyEdits.callable(workspace.now().design(), task.get()).stream()
                .map(other -> new Picker.Choice(
                        other.name(),
                        other.isGoal() ? "goal" : other.body().kind().word(),
                        () -> workspace.edit(
                                undoName,
                                design -> task.applied(it -> TaskBodyEdits.calling(it, other.name()))
                                        .apply(first.apply(design)))))
                .toList();
        pickTask(
                task.bind(),
                below,
                existing,
                prompt,
                typed -> workspace.edit(
                        undoName, design -> TaskBodyEdits.callingNew(first.apply(design), task.place(), typed)));
    }

    /** Offers some tasks, and a new one of the name that is typed. */
    static void pickTask(
            Bindings bind, Component below, List<Picker.Choice> existing, String prompt, Consumer<String> addNew) {
        Picker.show(below, existing, prompt, typed -> {
            Runnable create = () -> addNew.accept(typed);
            if (typed.isEmpty()) {
                return List.of(new Picker.Choice("A new task", "", create));
            }
            boolean exists = bind.state().catalog().task(typed) != null;
            return exists ? List.of() : List.of(new Picker.Choice(typed, "a new task", create));
        });
    }
}
