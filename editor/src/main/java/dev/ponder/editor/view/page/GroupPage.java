package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Group;
import dev.ponder.design.Place;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.GoalNumber;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.RowStatus;
import dev.ponder.editor.explain.ScoreBreakdown;
import dev.ponder.editor.view.curve.GroupCurve;
import dev.ponder.editor.view.curve.SmallPlot;
import dev.ponder.editor.view.curve.WeightField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.CommonFields;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.NumberEntry;
import dev.ponder.editor.view.kit.OverridableEntry;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.view.ranking.RowReasons;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.program.Combiner;
import dev.ponder.text.Decimals;
import java.awt.Component;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JTextField;

/** The page of a goal, a task that picks, or a group: its settings, its members as small plots, and how its score is calculated. */
@SuppressWarnings("serial")
final class GroupPage extends Page {
    private static final int MAX_SMALL_PLOTS = 200;

    private final transient Consumer<Component> addConsideration;
    private final transient Runnable focusName;

    /** {@code addConsideration} opens the list of inputs under the button that it is given. */
    GroupPage(Workspace workspace, Consumer<Component> addConsideration, Runnable focusName) {
        super(workspace);
        this.addConsideration = addConsideration;
        this.focusName = focusName;
    }

    @Override
    protected Object shape(EditorState state) {
        Place place = StructureEdits.resolve(state.catalog(), state.selection());
        return List.of(
                state.selection(),
                place,
                ((Group) requireNonNull(state.design().member(place))).members().size(),
                WeightField.isWanted(state),
                state.isEditingProfile(),
                GroupCurve.shape(state, place),
                state.design().at(place) instanceof Task task
                        ? List.of(
                                TaskFields.shape(state.catalog(), task),
                                task.targets().isEmpty() && !task.claims(),
                                task.isGoal() ? "" : UseList.places(state))
                        : "");
    }

    @Override
    void fill(Bindings bind, Place place) {
        EditedEntry<Group> group = new EditedEntry<>(bind, place, Group.class);
        boolean isTask = bind.state().design().at(place) instanceof Task;
        EditedEntry<Task> task = new EditedEntry<>(bind, place, Task.class);
        boolean picks = isTask && !task.get().isGoal();
        if (isTask) {
            add(task.note(Task::withNote));
            add(picks ? PickFields.of(task) : goalFields(new OverridableEntry<>(bind, place, Task.class)));
        } else {
            add(group.note(Group::withNote));
        }
        heading(picks ? "Score of each target" : "Score");
        WrappingGrid fields = WrappingGrid.forFields();
        Editable<Group> combined = group.withUndoName("Change Combiner");
        List<Combiner> combiners = List.of(Combiner.values());
        CommonFields common = new CommonFields(fields, bind.state().isEditingProfile());
        common.field(
                combined.choice("Combine", () -> combiners, Combiner::word, Group::combiner, Group::withCombiner),
                "How the members' scores become one.");
        WeightField.addIfWanted(bind, fields);
        if (isTask && !(group.get().name().isEmpty() && group.get().note().isEmpty())) {
            fields.field(group.text("Group name", Group::name, Group::withName), "A name for the goal's own group.");
            fields.field(group.text("Group note", Group::note, Group::withNote), "A note on the goal's own group.");
        }
        add(fields);
        add(bind.paragraph(
                "Meaning", "muted", () -> ScoreArithmetic.meaning(group.get().combiner())));
        WrappingGrid plots = new WrappingGrid(136, 190, 9);
        IntStream.range(0, Math.min(MAX_SMALL_PLOTS, group.get().members().size()))
                .forEach(i -> plots.add(new SmallPlot(bind, place.child(i))));
        add(plots);
        JButton consideration = Controls.opener("Add consideration…", "", addConsideration::accept);
        JButton subgroup = Controls.button("Add subgroup", "", () -> {
            Place last = place.child(group.get().members().size());
            bind.workspace().make("Add Subgroup", design -> StructureEdits.insert(design, last, NewEntries.SUBGROUP));
            focusName.run();
        });
        subgroup.setEnabled(StructureEdits.fits(NewEntries.SUBGROUP, place.child(0)));

        JLabel everyone = Controls.label("for everyone", "caption");
        everyone.setVisible(bind.state().isEditingProfile());
        row(consideration, subgroup, everyone, GroupCurve.addLink(this, bind, place));
        if (GroupCurve.hasCurve(bind.state(), place)) {
            GroupCurve.addTo(this, bind, place);
        }
        heading("In this situation");
        add(bind.paragraph(
                "Arithmetic",
                "",
                () -> picks ? PickFields.candidates(bind.state()) : arithmetic(bind.state(), isTask)));
        if (isTask) {
            TaskFields.addTo(this, task);
        }
        if (picks) {
            UseList.addTo(this, bind, StepPage.NOT_LISTED);
        }
    }

    private static WrappingGrid goalFields(OverridableEntry<Task> task) {
        Editable<GoalSettings> goal = task.part(Task::settings, Task::withSettings);
        WrappingGrid fields = WrappingGrid.forFields();
        for (GoalNumber number : GoalNumber.values()) {
            task.field(
                    fields,
                    OverrideKey.valueOf(number.name()),
                    task.number(
                            number.title(),
                            number::in,
                            (it, value) -> NumberEntry.apply(Decimals.exact(value), number, it)),
                    tip(number));
        }
        JTextField targets =
                goal.text("Targets", it -> String.join(", ", it.targets()), (it, text) -> it.withTargets(kinds(text)));
        targets.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "none");
        CommonFields common = new CommonFields(fields, goal.bind().state().isEditingProfile());
        common.field(
                targets,
                1.7,
                "Kinds of target, with commas between; * is any kind. The goal is scored once for each such target, and can read target.* inputs.");
        if (!goal.get().targets().isEmpty() || goal.get().claim()) {
            common.field(
                    goal.check("Claim", GoalSettings::claim, GoalSettings::withClaim),
                    0.9,
                    "Keep other characters from its target while it runs, and pass over targets that they hold.");
        }
        return fields;
    }

    static String tip(GoalNumber number) {
        return switch (number) {
            case WEIGHT -> "Multiplies the score: how much this goal matters at its best.";
            case PRIORITY -> "Any eligible goal of a higher priority beats all of a lower one, whatever their scores.";
            case MIN_SCORE -> "The goal is eligible only when its final score is above this.";
            case MOMENTUM ->
                "While this is the current goal its score is multiplied by 1 + momentum, which stops a character from dithering between two goals.";
            case COOLDOWN -> "Game seconds for which the goal is out after it succeeds.";
            case RETRY -> "Game seconds for which the goal is out after it fails, for that target only.";
        };
    }

    static List<String> kinds(String text) {
        return Arrays.stream(text.split("[,;]"))
                .map(String::strip)
                .filter(kind -> !kind.isEmpty())
                .distinct()
                .toList();
    }

    private static String arithmetic(EditorState state, boolean isGoal) {
        RankingRow row = state.selectedRow();
        if (!(state.evaluation().scored(state.selection(), state.target()) instanceof ScoreBreakdown.Branch scored)) {
            return row != null && row.group() == null
                    ? "It is not scored: " + RowReasons.whyOut(row) + "."
                    : "It is not scored: it is muted, unused, or not in this profile.";
        }
        if (!isGoal || row == null) {
            return ScoreArithmetic.of(scored);
        }
        return (row.target() == null ? "" : "For " + row.target() + ":\n") + ScoreArithmetic.of(scored) + "\n"
                + ScoreArithmetic.of(row)
                + (row.status() == RowStatus.OK ? "" : "\nIt is out: " + RowReasons.whyOut(row) + ".");
    }
}
