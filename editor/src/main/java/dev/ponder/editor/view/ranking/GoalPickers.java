package dev.ponder.editor.view.ranking;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.GameCommands;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The lists of goals that open from the top of the ranking. */
final class GoalPickers {
    private GoalPickers() {}

    static void pickForced(Workspace workspace, GameCommands remote, Component below) {
        Picker.show(
                below,
                Stream.concat(
                                workspace.now().evaluation().ranking().rows().stream()
                                        .filter(row ->
                                                row.status() != RowStatus.NO_TARGET && row.status() != RowStatus.BROKEN)
                                        .map(row -> new Picker.Choice(
                                                row.goalTarget().label(),
                                                Rounding.fixed(row.score(), 3),
                                                () -> remote.force(row.goalTarget()))),
                                Stream.of(new Picker.Choice(
                                        "Let go", "it chooses for itself again", () -> remote.force(null))))
                        .toList(),
                false);
    }

    static void pickShown(Workspace workspace, Component below) {
        List<String> goals = workspace.now().catalog().goalNames();
        Supplier<List<String>> shown = () -> requireNonNullElse(
                workspace.now().preview().shown(workspace.now().design()).show(), goals);
        Consumer<List<String>> set =
                names -> workspace.tryOut(scenario -> scenario.withShow(names.equals(goals) ? null : names));
        List<Picker.Choice> choices = new ArrayList<>();
        choices.add(new Picker.Choice(
                "All goals",
                "",
                () -> shown.get().equals(goals),
                () -> set.accept(shown.get().equals(goals) ? List.of() : goals)));
        goals.forEach(goal -> choices.add(new Picker.Choice(
                goal,
                "",
                () -> Names.indexOf(shown.get(), goal) >= 0,
                () -> set.accept(goals.stream()
                        .filter(other -> other.equals(goal) != (Names.indexOf(shown.get(), other) >= 0))
                        .toList()))));
        Picker.show(below, choices, true);
    }
}
