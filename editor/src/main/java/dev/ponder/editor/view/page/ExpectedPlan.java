package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Expectation;
import dev.ponder.design.Scenario;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.OrderedRows;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.program.TaskKind;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.swing.JButton;

/** The steps that a scenario expects its plan to have. */
final class ExpectedPlan {
    private ExpectedPlan() {}

    static Object shape(Expectation expect) {
        return Optional.ofNullable(expect.plan()).map(List::size);
    }

    /** Returns the button that starts a list, and is hidden once there is one. */
    static JButton starter(EditedEntry<Scenario> scenario) {
        return scenario.bind()
                .visibleWhen(
                        () -> scenario.get().expect().plan() == null,
                        Controls.withTip(
                                Controls.button(
                                        "Expect a plan", "", () -> edit(scenario, "Expect a Plan", steps -> steps)),
                                "List the simple tasks that the character should run, in order, helpers included."));
    }

    /** Adds the list, if there is one, to a page whose shape must include {@link #shape}. */
    static void addTo(Page page, EditedEntry<Scenario> scenario) {
        List<String> plan = scenario.get().expect().plan();
        if (plan == null) {
            return;
        }
        page.heading("Expected plan");
        if (plan.isEmpty()) {
            page.hint(scenario.bind(), "No steps yet: it expects the character to have nothing to do.");
        } else {
            OrderedRows<String> rows = new OrderedRows<>("step", (name, change) -> edit(scenario, name, change));
            IntStream.range(0, plan.size())
                    .forEach(i -> rows.addRow(SubtaskList.linkRow(
                            scenario.bind(),
                            "Step " + (i + 1),
                            () -> steps(scenario.get()).get(i))));
            page.add(rows);
        }
        JButton add = Controls.opener(
                "Add step…",
                "",
                button -> Picker.show(
                        button,
                        scenario.bind().state().design().tasks().stream()
                                .filter(task -> task.body().kind() == TaskKind.SIMPLE)
                                .map(task -> new Picker.Choice(
                                        task.name(),
                                        task.isGoal() ? "goal" : "",
                                        () -> edit(
                                                scenario,
                                                "Add Step",
                                                steps -> Page.replaced(steps, steps.size(), task.name()))))
                                .toList(),
                        false));
        page.row(
                add,
                Controls.button(
                        "Accept any plan",
                        "",
                        () -> scenario.edit(
                                "Accept Any Plan",
                                it -> it.withExpect(it.expect().withPlan(null)))));
    }

    private static List<String> steps(Scenario scenario) {
        return requireNonNullElse(scenario.expect().plan(), List.of());
    }

    private static void edit(EditedEntry<Scenario> scenario, String name, UnaryOperator<List<String>> change) {
        scenario.edit(name, it -> it.withExpect(it.expect().withPlan(change.apply(steps(it)))));
    }
}
