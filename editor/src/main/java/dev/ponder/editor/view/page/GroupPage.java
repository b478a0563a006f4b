package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Appeal;
import dev.ponder.design.Group;
import dev.ponder.design.Place;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.Entries;
import dev.ponder.editor.edit.Structure;
import dev.ponder.editor.explain.Row;
import dev.ponder.editor.explain.Scored;
import dev.ponder.editor.explain.Status;
import dev.ponder.editor.view.curve.SmallPlot;
import dev.ponder.editor.view.curve.WeightField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Cells;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Refusal;
import dev.ponder.editor.view.kit.Subject;
import dev.ponder.editor.view.ranking.Reasons;
import dev.ponder.editor.workspace.Work;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.program.Combiner;
import java.awt.Component;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JTextField;

/** A goal or a group: how it competes, its members as small plots, and the arithmetic of its score. */
@SuppressWarnings("serial")
final class GroupPage extends Page {
    private static final int MOST_SMALL_PLOTS = 200;

    private final transient Consumer<Component> addConsideration;
    private final transient Runnable focusName;

    /** Takes what asks, under a button, which input a new consideration should read, and what focuses the name. */
    GroupPage(Workspace workspace, Consumer<Component> addConsideration, Runnable focusName) {
        super(workspace);
        this.addConsideration = addConsideration;
        this.focusName = focusName;
    }

    @Override
    protected Object shape(Work work) {
        Place place = Structure.resolve(work.catalog(), work.selection());
        return List.of(
                work.selection(),
                place,
                ((Group) requireNonNull(work.design().member(place))).members().size(),
                WeightField.isWanted(work),
                work.design().at(place) instanceof Task task ? TaskFields.shape(work.catalog(), task) : "");
    }

    @Override
    void fill(Bindings bind, Place place) {
        Subject<Group> group = new Subject<>(bind, place, Group.class);
        boolean isGoal = bind.work().design().at(place) instanceof Task;
        if (isGoal) {
            addGoalFields(new Subject<>(bind, place, Task.class));
        } else {
            add(group.note(Group::withNote));
        }
        heading("Score");
        Cells fields = Cells.forFields();
        fields.field(
                bind.keyword(
                        "Combine",
                        Combiner.values(),
                        () -> group.get().combiner(),
                        combiner -> group.set("Combiner", it -> it.withCombiner(combiner))),
                "How the members' scores become one.");
        WeightField.addIfWanted(bind, fields);
        if (isGoal && !(group.get().name().isEmpty() && group.get().note().isEmpty())) {
            fields.field(group.text("Group name", Group::name, Group::withName), "A name for the goal's own group.");
            fields.field(group.text("Group note", Group::note, Group::withNote), "A note on the goal's own group.");
        }
        add(fields);
        add(bind.paragraph(
                "Meaning", "muted", () -> Arithmetic.meaning(group.get().combiner())));
        Cells plots = new Cells(136, 190, 9);
        IntStream.range(0, Math.min(MOST_SMALL_PLOTS, group.get().members().size()))
                .forEach(i -> plots.add(new SmallPlot(bind, place.child(i))));
        add(plots);
        JButton consideration = Controls.opener("Add consideration…", "", addConsideration::accept);
        JButton subgroup = Controls.button("Add subgroup", "", () -> {
            bind.workspace()
                    .make(
                            "Add Subgroup",
                            design -> Structure.insert(
                                    design, place.child(group.get().members().size()), Entries.SUBGROUP));
            focusName.run();
        });
        subgroup.setEnabled(Structure.fits(Entries.SUBGROUP, place.child(0)));
        row(consideration, subgroup);
        heading("In this situation");
        add(bind.paragraph("Arithmetic", "", () -> arithmetic(bind.work(), isGoal)));
        if (isGoal) {
            TaskFields.addTo(this, new Subject<>(bind, place, Task.class));
        }
    }

    private void addGoalFields(Subject<Task> task) {
        add(task.note(Task::withNote));
        Cells cells = Cells.forFields();
        appeal(
                task,
                cells,
                "Weight",
                Appeal::weight,
                (it, value) -> it.withWeight(notNegative(value)),
                "Multiplies the score: how much this goal matters at its best.");
        appeal(
                task,
                cells,
                "Priority",
                Appeal::priority,
                (it, value) -> {
                    Refusal.unless(value == value.intValue(), "It must be a whole number");
                    return it.withPriority(value.intValue());
                },
                "Any eligible goal of a higher priority beats all of a lower one, whatever their scores.");
        appeal(
                task,
                cells,
                "Min score",
                Appeal::minScore,
                Appeal::withMinScore,
                "The goal is eligible only when its final score is above this.");
        appeal(
                task,
                cells,
                "Momentum",
                Appeal::momentum,
                (it, value) -> it.withMomentum(notNegative(value)),
                "While this is the current goal its score is multiplied by 1 + momentum, which stops a character from dithering between two goals.");
        appeal(
                task,
                cells,
                "Cooldown",
                Appeal::cooldown,
                (it, value) -> it.withCooldown(notNegative(value)),
                "Game seconds for which the goal is out after it succeeds.");
        appeal(
                task,
                cells,
                "Retry",
                Appeal::retry,
                (it, value) -> it.withRetry(notNegative(value)),
                "Game seconds for which the goal is out after it fails, for that target only.");
        JTextField targets = task.text(
                "Targets",
                it -> String.join(", ", it.appeal().targets()),
                (it, text) -> it.withAppeal(it.appeal()
                        .withTargets(Arrays.stream(text.split("[,;]"))
                                .map(String::strip)
                                .filter(kind -> !kind.isEmpty())
                                .distinct()
                                .toList())));
        targets.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "none");
        cells.field(
                targets,
                1.7,
                "Kinds of target, with commas between; * is any kind. The goal is scored once for each such target, and can read target.* inputs.");
        add(cells);
    }

    private static void appeal(
            Subject<Task> task,
            Cells cells,
            String name,
            ToDoubleFunction<Appeal> getter,
            BiFunction<Appeal, Double, Appeal> setter,
            String tip) {
        cells.field(
                task.number(
                        name,
                        it -> getter.applyAsDouble(it.appeal()),
                        (it, value) -> it.withAppeal(setter.apply(it.appeal(), value))),
                tip);
    }

    private static String arithmetic(Work work, boolean isGoal) {
        Row row = work.selectedRow();
        if (!(work.evaluation().scored(work.selection(), work.target()) instanceof Scored.Branch scored)) {
            return row != null && row.group() == null
                    ? "It is not scored: " + Reasons.whyOut(row) + "."
                    : "It is not scored: it is muted, unused, or not in this profile.";
        }
        if (!isGoal || row == null) {
            return Arithmetic.of(scored);
        }
        return (row.target() == null ? "" : "For " + row.target() + ":\n") + Arithmetic.of(scored) + "\n"
                + Arithmetic.of(row) + (row.status() == Status.OK ? "" : "\nIt is out: " + Reasons.whyOut(row) + ".");
    }
}
