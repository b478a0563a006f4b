package dev.ponder.editor.view.ranking;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.GameCommands;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The two pop-up lists above the ranking: force a goal in the game, and choose which goals are shown. */
final class GoalPickers {
    private GoalPickers() {}

    static void pickForced(Workspace workspace, GameCommands game, Component below) {
        List<Picker.Choice> choices = new ArrayList<>();
        for (RankingRow row : workspace.now().evaluation().ranking().rows()) {
            if (row.status() != RowStatus.NO_TARGET && row.status() != RowStatus.BROKEN) {
                GoalTarget goal = row.goalTarget();
                choices.add(new Picker.Choice(goal.label(), Rounding.fixed(row.score(), 3), () -> game.force(goal)));
            }
        }
        choices.add(new Picker.Choice("Let go", "it chooses for itself again", () -> game.force(null)));
        Picker.show(below, choices, false);
    }

    static void pickShown(Workspace workspace, Component below) {
        List<String> goals = workspace.now().catalog().goalNames();
        Supplier<List<String>> shown = () -> requireNonNullElse(
                workspace.now().preview().shown(workspace.now().catalog()).show(), goals);
        Consumer<List<String>> set =
                names -> workspace.tryOut(scenario -> scenario.withShow(names.equals(goals) ? null : names));
        List<Picker.Choice> choices = new ArrayList<>();
        BooleanSupplier all = () -> shown.get().equals(goals);
        Predicate<String> isShown = goal -> Names.indexOf(shown.get(), goal) >= 0;
        choices.add(new Picker.Choice("All goals", "", all, () -> set.accept(all.getAsBoolean() ? List.of() : goals)));
        for (String goal : goals) {
            Predicate<String> toggled = other -> other.equals(goal) != isShown.test(other);
            Runnable toggle = () -> set.accept(goals.stream().filter(toggled).toList());
            choices.add(new Picker.Choice(goal, "", () -> isShown.test(goal), toggle));
        }
        Picker.show(below, choices, true);
    }
}
