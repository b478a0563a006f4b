package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Design;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.design.Use;
import dev.ponder.editor.edit.EditResult;
import dev.ponder.editor.edit.EntryUsages;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.page.PagePanel;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Undo, Redo, and the Edit menu's commands on the selection. */
record EditCommands(Workspace workspace, Dialogs dialogs) {
    private static final int MAX_USES_LISTED = 10;

    void install(CommandActions actions, PagePanel page, JComponent outline) {
        Predicate<EditorState> something = work -> work.selection().section() != Section.DESIGN;
        Predicate<EditorState> inGroup = work -> !work.selection().path().isEmpty();
        actions.when(Command.UNDO, work -> work.undoName() != null, workspace::undo);
        actions.when(Command.REDO, work -> work.history().redoName() != null, workspace::redo);

        actions.when(Command.DUPLICATE, something, () -> onSelection("Duplicate", NewEntries::duplicate));
        actions.whenOpen(Command.RENAME, page::rename);
        actions.when(Command.DELETE, something, this::delete);
        actions.when(Command.MOVE_UP, work -> neighbour(work, -1) != null, () -> move(-1));
        actions.when(Command.MOVE_DOWN, work -> neighbour(work, 1) != null, () -> move(1));
        actions.when(
                Command.MUTE,
                work -> NewEntries.canMute(work.selected()),
                () -> onSelection(
                        NewEntries.isMuted(workspace.now().selected()) ? "Unmute" : "Mute",
                        (design, place) -> new EditResult(NewEntries.toggleMuted(design, place), place)));
        actions.when(
                Command.SHARE,
                inGroup.and(work -> !(work.selected() instanceof Use)),
                () -> onSelection("Share", NewEntries::share));
        actions.when(
                Command.UNSHARE,
                work -> work.selected() instanceof Use use
                        && Stream.ofNullable(work.catalog().shared(use.name()))
                                .anyMatch(shared -> StructureEdits.fits(shared, work.selection())),
                () -> onSelection("Make Own Copy", NewEntries::unshare));
        actions.when(
                Command.DEMOTE,
                work -> work.selected() instanceof Task task && task.isGoal(),
                () -> onSelection(
                        "Make It Only a Step",
                        (design, place) -> new EditResult(
                                StructureEdits.replace(
                                        design,
                                        place,
                                        design.tasks().get(place.index()).withScore(null)),
                                place)));
        actions.when(
                Command.FIND_USES,
                work -> something.test(work)
                        && StructureEdits.resolve(work.catalog(), work.selection())
                                .path()
                                .isEmpty()
                        && work.selection().section() != Section.SCENARIO,
                page::showUses);
        // The Delete key works only in the outline, so that it cannot remove an entry while a control has the focus.
        outline.registerKeyboardAction(actions.get(Command.DELETE), Command.DELETE.shortcut(), JComponent.WHEN_FOCUSED);
    }

    private void onSelection(String name, BiFunction<Design, Place, EditResult> edit) {
        Place place = workspace.now().selection();
        workspace.make(name, design -> edit.apply(design, place));
    }

    /** Returns the position beyond the next sibling. Goals and steps share one list, so each skips the other kind. */
    private static @Nullable Place neighbour(EditorState work, int direction) {
        Place place = work.selection();
        List<? extends Named> siblings = StructureEdits.siblings(work.design(), place);
        return IntStream.iterate(place.position() + direction, i -> i >= 0 && i < siblings.size(), i -> i + direction)
                .filter(i -> !(siblings.get(i) instanceof Task other && work.selected() instanceof Task task)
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
        EditorState work = workspace.now();
        List<Place> uses = EntryUsages.of(work.design(), work.selection());
        String listed = uses.stream()
                        .limit(MAX_USES_LISTED)
                        .map(place -> "•  " + work.design().describe(place))
                        .collect(joining("\n"))
                + (uses.size() > MAX_USES_LISTED ? "\nand " + (uses.size() - MAX_USES_LISTED) + " more" : "");
        if (uses.isEmpty()
                || dialogs.ask(
                                "Delete " + work.design().describe(work.selection()) + "?",
                                "It is used by:\n" + listed
                                        + "\n\nWhatever cannot do without it will be listed as a problem.",
                                "Delete",
                                "Cancel")
                        .equals("Delete")) {
            onSelection("Delete", (design, place) -> new EditResult(EntryUsages.delete(design, place), place));
        }
    }
}
