package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.GoalSettings;
import dev.ponder.design.Group;
import dev.ponder.design.Pick;
import dev.ponder.design.Place;
import dev.ponder.design.Task;
import dev.ponder.editor.view.formula.PlacedFormulaField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.util.List;

/** The page of a task that is not a goal and does not pick. */
@SuppressWarnings("serial")
final class StepPage extends Page {
    static final String NOT_LISTED = "No task lists it. A plan can still use it as a helper, for what it brings about.";

    StepPage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState state) {
        return List.of(state.selection(), UseList.places(state), TaskFields.shape(state.catalog(), (Task)
                requireNonNull(state.selected())));
    }

    @Override
    void fill(Bindings bind, Place place) {
        EditedEntry<Task> task = new EditedEntry<>(bind, place, Task.class);
        add(task.note(Task::withNote));
        TaskFields.addTo(this, task);
        UseList.addTo(this, bind, NOT_LISTED);
        heading("Target");
        hint(bind, "It has its goal's target or, as a helper, that of the task which it serves.");
        row(Controls.withTip(
                Controls.button("Pick its own", "", () -> {
                    task.edit(
                            "Add Pick",
                            it -> it.withPick(Pick.DEFAULT.withTargets(bind.state().catalog().kinds().stream()
                                    .findFirst()
                                    .map(List::of)
                                    .orElse(List.of(GoalSettings.ANY_KIND)))));
                    PlacedFormulaField.focus(PickFields.KINDS);
                }),
                "Have it choose a target within the plan, such as the tree to chop."));
        heading("Score");
        hint(bind, "It has none, so it is never ranked: it runs as a step, an option or a helper.");
        row(Controls.button("Make it a goal", "", () -> task.edit("Make It a Goal", it -> it.withScore(Group.EMPTY))));
    }
}
