package dev.ponder.editor.view.simulate;

import dev.ponder.design.Input;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.SimulationSettings;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.EditResult;
import dev.ponder.editor.edit.SimulationEdits;
import dev.ponder.editor.view.formula.PlacedFormulaField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.ScenarioEdits;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.program.TaskKind;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** What the Simulate tab shows while nothing in the design changes with time: what to set, and buttons that set it. */
final class FirstSteps {
    private FirstSteps() {}

    static JPanel of(Bindings bind) {
        Workspace workspace = bind.workspace();
        double seconds = SimulationSettings.DEFAULT.seconds();
        JPanel panel = Controls.panel("insets 22 18 18 18, gap 8 10, fillx, wrap", "[0:0,grow,fill]", "");
        panel.add(Controls.label("See a character's whole day, with no game", "strong"));
        panel.add(
                bind.paragraph(
                        "What to set",
                        "muted",
                        () ->
                                "Nothing in this design changes with time yet. Say how an input drifts, as hunger rises, and how long a task takes. A task's effects then happen as it ends. A real game ignores all of this."));
        JPanel buttons = Controls.panel("insets 0, gap 8 0", "", "[28!,fill]");
        JButton drift = offer(
                bind,
                "Let an input drift…",
                Section.INPUT,
                "Add Drift",
                entry -> entry instanceof Input input && SimulationEdits.canDrift(input)
                        ? input.withDrift(SimulationEdits.crossing(input, seconds))
                        : null);
        JButton duration = offer(
                bind,
                "Give a task a duration…",
                Section.TASK,
                "Add Duration",
                entry -> entry instanceof Task task && task.body().kind() == TaskKind.SIMPLE
                        ? task.withSimulation(task.simulation().withDuration(SimulationEdits.firstDuration(seconds)))
                        : null);
        buttons.add(Controls.styled(drift, "primary"), "wmin 0");
        buttons.add(duration, "wmin 0");
        buttons.add(
                Controls.button("Play it as it is", "", () -> {
                    Place place = ScenarioEdits.keepForSimulation(workspace);
                    new EditedEntry<>(bind, place, Scenario.class)
                            .edit("Simulate", it -> it.withSimulate(it.simulation()));
                }),
                "wmin 0");
        panel.add(buttons);
        return panel;
    }

    /** Returns a button that lists the entries which a change suits, makes it to one, and opens that one's page. */
    private static JButton offer(
            Bindings bind, String text, Section section, String undoName, Function<Named, @Nullable Named> change) {
        Supplier<List<Picker.Choice>> choices = () -> {
            List<? extends Named> entries = bind.state().design().entries(section);
            return IntStream.range(0, entries.size())
                    .boxed()
                    .flatMap(i -> Stream.ofNullable(change.apply(entries.get(i)))
                            .map(changed -> new Picker.Choice(changed.label(), "", () -> {
                                Place place = new Place(section, i);
                                bind.workspace()
                                        .make(
                                                undoName,
                                                design -> new EditResult(design.replace(place, changed), place));
                                PlacedFormulaField.focus(section == Section.INPUT ? "Drift" : "Duration");
                            })))
                    .toList();
        };
        JButton button = Controls.opener(text, "", below -> Picker.show(below, choices.get(), false));
        bind.always(() -> button.setEnabled(!choices.get().isEmpty()));
        return button;
    }
}
