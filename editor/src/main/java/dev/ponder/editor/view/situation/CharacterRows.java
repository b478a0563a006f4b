package dev.ponder.editor.view.situation;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Section;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.edit.SituationField;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;

/** The controls for a scenario's profile, and its current and cooling goals. */
final class CharacterRows {
    private CharacterRows() {}

    static String summary(Situation situation) {
        GoalTarget current = situation.current();
        int cooling = situation.cooling().size();
        String doing = current == null ? null : "doing " + current.task();
        return Stream.of(situation.profile(), doing, cooling == 0 ? null : cooling + " cooling")
                .filter(Objects::nonNull)
                .collect(joining(" · "));
    }

    static void addTo(InputRows rows, Bindings bind) {
        Workspace workspace = bind.workspace();
        Supplier<Situation> situation = () -> bind.state().situation();
        GoalTarget none = new GoalTarget("none", "");
        JComboBox<String> profile = bind.optionalName(
                "Profile",
                "none",
                () -> bind.state().catalog().names(Section.PROFILE),
                () -> situation.get().profile(),
                name -> workspace.trySituation(it -> it.withProfile(name)));
        bind.always(() -> {
            profile.setEnabled(!bind.state().isEditingProfile());
            Controls.withTip(
                    profile,
                    profile.isEnabled() ? "" : "The profile that you are editing for is the one that is ranked.");
        });
        rows.addSetting(
                "profile",
                "The kind of character, which sets its goals and their multipliers.",
                profile,
                field(SituationField.Type.PROFILE));
        JComboBox<GoalTarget> current = bind.choice(
                "Current goal",
                () -> Stream.concat(Stream.of(none), goalTargets(bind.state(), false))
                        .toList(),
                goal -> goal == none ? "none" : goal.label(),
                () -> requireNonNullElse(situation.get().current(), none),
                goal -> workspace.trySituation(it -> it.withCurrent(goal == none ? null : goal)));
        rows.addSetting(
                "current goal",
                "The goal that it is pursuing, which gets its momentum and wins ties.",
                current,
                field(SituationField.Type.CURRENT));
        JButton cooling =
                Picker.button("Cooling goals", button -> Picker.show(button, coolingChoices(workspace), true));
        bind.always(() -> {
            List<GoalTarget> goals = situation.get().cooling();
            cooling.setText(
                    goals.isEmpty()
                            ? "none"
                            : goals.stream().map(GoalTarget::label).collect(joining(", ")));
        });
        rows.addSetting(
                "cooling",
                "Goals and steps that are out for now, after a success or a failure.",
                cooling,
                field(SituationField.Type.COOLING));
    }

    private static List<Picker.Choice> coolingChoices(Workspace workspace) {
        Stream<GoalTarget> steps = workspace.now().design().tasks().stream()
                .filter(task -> !task.isGoal() && task.settings().cooldown() > 0)
                .map(task -> new GoalTarget(task.name(), null));
        return Stream.of(workspace.now().situation().cooling().stream(), goalTargets(workspace.now(), true), steps)
                .flatMap(some -> some)
                .distinct()
                .map(goal -> new Picker.Choice(
                        goal.label(),
                        "",
                        () -> workspace.now().situation().cooling().contains(goal),
                        () -> workspace.trySituation(it -> SituationEdits.withCoolingToggled(it, goal))))
                .toList();
    }

    private static Supplier<SituationField> field(SituationField.Type type) {
        return () -> SituationField.of(type, null);
    }

    /** Returns the ranking's rows in the order of the file, and if asked each targeted goal as a whole too. */
    private static Stream<GoalTarget> goalTargets(EditorState state, boolean wholeGoals) {
        return state.evaluation().ranking().rows().stream()
                .sorted(Comparator.comparingInt(RankingRow::task).thenComparing(row -> String.valueOf(row.target())))
                .flatMap(row -> wholeGoals
                        ? Stream.of(new GoalTarget(row.name(), null), row.goalTarget())
                        : Stream.of(row.goalTarget()))
                .distinct();
    }
}
