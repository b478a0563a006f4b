package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Member;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.design.Use;
import dev.ponder.editor.edit.Deletion;
import dev.ponder.editor.edit.EditResult;
import dev.ponder.editor.edit.EntryUsages;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.OverridePaths;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.page.PagePanel;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Undo, Redo, and the Edit menu's commands on the selection. */
record EditCommands(Workspace workspace, Dialogs dialogs) {
    private static final int MAX_USES_LISTED = 10;

    void install(CommandActions actions, PagePanel page, JComponent outline) {
        Predicate<EditorState> hasSelection = state -> state.selection().section() != Section.DESIGN;

        actions.when(Command.UNDO, state -> state.undoName() != null, workspace::undo);
        actions.when(Command.REDO, state -> state.history().redoName() != null, workspace::redo);

        actions.when(Command.DUPLICATE, hasSelection, () -> onSelection("Duplicate", NewEntries::duplicate));
        actions.whenOpen(Command.RENAME, page::rename);
        actions.when(Command.DELETE, hasSelection, this::delete);
        actions.when(Command.MOVE_UP, state -> neighbour(state, -1) != null, () -> move(-1));
        actions.when(Command.MOVE_DOWN, state -> neighbour(state, 1) != null, () -> move(1));
        actions.when(
                Command.MUTE,
                state -> NewEntries.canMute(state.selected()) && state.canEdit(state.selection(), OverrideKey.MUTED),
                workspace::toggleMuted);
        actions.when(Command.SHARE, EditCommands::canShare, () -> onSelection("Share", NewEntries::share));
        actions.when(
                Command.UNSHARE, EditCommands::canUnshare, () -> onSelection("Make Own Copy", EditCommands::unshare));
        actions.when(Command.DEMOTE, state -> state.selected() instanceof Task task && task.isGoal(), this::demote);
        actions.when(Command.FIND_USES, hasSelection.and(EditCommands::canHaveUses), page::showUses);
        // The Delete key works only in the outline, so that it cannot remove an entry while a control has the focus.
        outline.registerKeyboardAction(actions.get(Command.DELETE), Command.DELETE.shortcut(), JComponent.WHEN_FOCUSED);
    }

    private static boolean canShare(EditorState state) {
        return !state.selection().path().isEmpty() && !(state.selected() instanceof Use);
    }

    private static boolean canUnshare(EditorState state) {
        Member shared = state.selected() instanceof Use use ? state.catalog().shared(use.name()) : null;
        return shared != null && StructureEdits.fits(shared, state.selection());
    }

    private static boolean canHaveUses(EditorState state) {
        Place place = StructureEdits.resolve(state.catalog(), state.selection());
        return place.path().isEmpty() || !state.design().profiles().isEmpty();
    }

    private static EditResult unshare(Design design, Place use) {
        Place shared = StructureEdits.resolve(new Catalog(design), use);
        return new EditResult(
                OverridePaths.copied(NewEntries.unshare(design, use).design(), shared, use), use);
    }

    private void demote() {
        Task step = ((Task) requireNonNull(workspace.now().selected())).withScore(null);
        onSelection(
                "Make It Only a Step",
                (design, place) -> StructureEdits.replaced(OverridePaths.without(design, place), place, step));
    }

    private void onSelection(String name, BiFunction<Design, Place, EditResult> edit) {
        Place place = workspace.now().selection();
        workspace.make(name, design -> edit.apply(design, place));
    }

    /** Returns the position beyond the next sibling. Goals and steps share one list, so each skips the other kind. */
    private static @Nullable Place neighbour(EditorState state, int direction) {
        Place place = state.selection();
        List<? extends Named> siblings = StructureEdits.siblings(state.design(), place);
        return IntStream.iterate(place.position() + direction, i -> i >= 0 && i < siblings.size(), i -> i + direction)
                .filter(i -> !(siblings.get(i) instanceof Task other && state.selected() instanceof Task task)
                        || other.isGoal() == task.isGoal())
                .mapToObj(i -> place.sibling(direction > 0 ? i + 1 : i))
                .findFirst()
                .orElse(null);
    }

    private void move(int direction) {
        Place slot = requireNonNull(neighbour(workspace.now(), direction));
        onSelection("Move", (design, place) -> StructureEdits.move(design, place, slot));
    }

    private void delete() {
        EditorState state = workspace.now();
        List<Place> uses = EntryUsages.of(state.design(), state.selection());
        String listed = uses.stream()
                        .limit(MAX_USES_LISTED)
                        .map(place -> "•  " + state.design().describe(place))
                        .collect(joining("\n"))
                + (uses.size() > MAX_USES_LISTED ? "\nand " + (uses.size() - MAX_USES_LISTED) + " more" : "");
        String question = "Delete " + state.design().describe(state.selection()) + "?";
        String detail = "It is used by:\n" + listed + "\n\nWhatever cannot do without it will be listed as a problem.";
        if (uses.isEmpty() || dialogs.confirm(question, detail, "Delete")) {
            workspace.edit("Delete", design -> Deletion.delete(design, state.selection()));
        }
    }
}
