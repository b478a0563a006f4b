package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Pick;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.PickCandidateList;
import dev.ponder.editor.view.kit.CommonFields;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.program.CompiledPick;
import dev.ponder.text.Rounding;
import java.util.List;

/** The fields of a task's pick, and its candidates in the situation on show. */
final class PickFields {
    static final String KINDS = "Picks among";

    private static final int MAX_LISTED = 8;

    private PickFields() {}

    static WrappingGrid of(EditedEntry<Task> task) {
        Editable<Pick> pick = task.part(it -> requireNonNull(it.pick()), Task::withPick);
        WrappingGrid grid = WrappingGrid.forFields();
        CommonFields fields = new CommonFields(grid, task.bind().state().isEditingProfile());
        fields.field(
                pick.text(KINDS, it -> String.join(", ", it.targets()), (it, text) -> it.withTargets(someKinds(text))),
                2,
                "Kinds of target, with commas between; * is any kind. Within this task, target.* is the one that it picks.");
        fields.field(
                pick.number("Best few", Pick::most, (it, value) -> it.withMost(candidates(value))),
                "How many of the best-scoring targets the planner may try.");
        fields.field(
                pick.check("Claim", Pick::claim, Pick::withClaim),
                1,
                "Keep other characters from its target until it ends, and pass over targets that they hold.");
        fields.field(
                Controls.button("Remove pick", "link", () -> task.edit("Remove Pick", it -> it.withPick(null))),
                1.2,
                "Have its goal's target again. The considerations below go too.");
        return grid;
    }

    /** Lists the targets of its kinds with their scores, best first. */
    static String candidates(EditorState state) {
        List<PickCandidateList.Entry> entries =
                state.evaluation().picks().candidates(state.selection().index());
        return entries.isEmpty()
                ? "There is no target for it to pick, so it is in no plan."
                : entries.stream()
                        .limit(MAX_LISTED)
                        .map(entry -> entry.id() + "  " + Rounding.fixed(entry.score(), 3)
                                + (entry.why().isEmpty() ? "" : "   no candidate: " + entry.why()))
                        .collect(joining("\n"));
    }

    private static List<String> someKinds(String text) {
        List<String> kinds = GroupPage.kinds(text);
        InvalidValueException.unless(!kinds.isEmpty(), "It needs a kind, or * for any");
        return kinds;
    }

    private static int candidates(double value) {
        InvalidValueException.unless(
                value >= 1 && value <= CompiledPick.MAX_CANDIDATES,
                "It must be from 1 to " + CompiledPick.MAX_CANDIDATES);
        return Page.wholeNumber(value);
    }
}
