package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Expectation;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedList;
import dev.ponder.editor.view.kit.OrderedRows;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.program.TaskKind;
import java.util.List;
import javax.swing.JButton;

/** The part of a scenario's page that edits the steps which its plan is expected to have. */
final class ExpectedPlan {
    private ExpectedPlan() {}

    /** Returns the button that starts the list. It is hidden once there is one. */
    static JButton startButton(Editable<Expectation> expect) {
        JButton button =
                Controls.button("Expect a plan", "", () -> steps(expect).edit("Expect a Plan", it -> it));
        Controls.withTip(button, "List the simple tasks that the character should run, in order, helpers included.");
        return expect.bind().visibleWhen(() -> expect.get().plan() == null, button);
    }

    /** Adds the list, if there is one. The page must be rebuilt when the number of steps changes. */
    static void addTo(Page page, Editable<Expectation> expect) {
        if (expect.get().plan() == null) {
            return;
        }
        Bindings bind = expect.bind();
        EditedList<String> steps = new EditedList<>(steps(expect));
        page.heading("Expected plan");
        if (steps.size() == 0) {
            page.hint(bind, "No steps yet: it expects the character to have nothing to do.");
        } else {
            OrderedRows<String> rows = new OrderedRows<>("step", steps.list()::edit);
            for (int i = 0; i < steps.size(); i++) {
                rows.addRow(SubtaskList.linkRow(bind, "Step " + (i + 1), steps.item(i)::get));
            }
            page.add(rows);
        }
        page.row(
                Controls.opener("Add step…", "", button -> Picker.show(button, choices(bind, steps), false)),
                Controls.button("Accept any plan", "", () -> expect.edit("Accept Any Plan", it -> it.withPlan(null))));
    }

    private static List<Picker.Choice> choices(Bindings bind, EditedList<String> steps) {
        return bind.state().design().tasks().stream()
                .filter(task -> task.body().kind() == TaskKind.SIMPLE)
                .map(task -> new Picker.Choice(
                        task.name(), task.isGoal() ? "goal" : "", () -> steps.add("Add Step", task.name())))
                .toList();
    }

    private static Editable<List<String>> steps(Editable<Expectation> expect) {
        return expect.part(it -> requireNonNullElse(it.plan(), List.of()), Expectation::withPlan);
    }
}
