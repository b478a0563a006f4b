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
import dev.ponder.editor.edit.EditResult;
import dev.ponder.editor.edit.EntryUsages;
import dev.ponder.editor.edit.Folders;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.OverridePaths;
import dev.ponder.editor.edit.SelectionEdits;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.page.PagePanel;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.text.Names;
import java.awt.Component;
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
        Predicate<EditorState> hasSelection = state -> state.selection().section() != Section.DESIGN;

        actions.when(Command.UNDO, state -> state.undoName() != null, workspace::undo);
        actions.when(Command.REDO, state -> state.history().redoName() != null, workspace::redo);

        Predicate<EditorState> hasOne = hasSelection.and(state -> !state.hasManySelected());
        actions.when(
                Command.FILE_IN_FOLDER, state -> Folders.canHave(state.selection()), () -> chooseFolder(page.top()));
        actions.whenOpen(
                Command.GO_ANYWHERE, () -> GoToAnything.show(workspace, actions, page.top(), page::showSelection));
        actions.when(Command.DUPLICATE, hasOne, () -> onSelection("Duplicate", NewEntries::duplicate));
        actions.when(Command.RENAME, state -> state.document() != null && !state.hasManySelected(), page::rename);
        actions.when(Command.DELETE, hasSelection, this::delete);
        actions.when(Command.MOVE_UP, state -> neighbour(state, -1) != null, () -> move(-1));
        actions.when(Command.MOVE_DOWN, state -> neighbour(state, 1) != null, () -> move(1));
        actions.when(
                Command.MUTE,
                state -> state.selections().stream()
                        .allMatch(place -> NewEntries.canMute(state.design().at(place))
                                && state.canEdit(place, OverrideKey.MUTED)),
                workspace::toggleMuted);
        actions.when(Command.SHARE, hasOne.and(EditCommands::canShare), () -> onSelection("Share", NewEntries::share));
        actions.when(
                Command.UNSHARE,
                hasOne.and(EditCommands::canUnshare),
                () -> onSelection("Make Own Copy", EditCommands::unshare));
        actions.when(
                Command.DEMOTE,
                hasOne.and(state -> state.selected() instanceof Task task && task.isGoal()),
                this::demote);
        actions.when(Command.FIND_USES, hasOne.and(EditCommands::canHaveUses), page::showUses);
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

    /** Returns the position beyond the next sibling. Goals and steps share one list, and so do folders, so it skips those of another. */
    private static @Nullable Place neighbour(EditorState state, int direction) {
        Place place =
                state.selections().get(direction < 0 ? 0 : state.selections().size() - 1);
        List<? extends Named> siblings = StructureEdits.siblings(state.design(), place);
        return IntStream.iterate(place.position() + direction, i -> i >= 0 && i < siblings.size(), i -> i + direction)
                .filter(i -> !(siblings.get(i) instanceof Task other && state.selected() instanceof Task task)
                        || other.isGoal() == task.isGoal())
                .filter(i -> Names.same(
                        siblings.get(i).folder(), siblings.get(place.position()).folder()))
                .mapToObj(i -> place.sibling(direction > 0 ? i + 1 : i))
                .findFirst()
                .orElse(null);
    }

    private void move(int direction) {
        Place slot = requireNonNull(neighbour(workspace.now(), direction));
        List<Place> places = workspace.now().selections();
        workspace.make("Move", design -> SelectionEdits.move(design, places, slot));
    }

    private void chooseFolder(Component below) {
        EditorState state = workspace.now();
        BiFunction<String, String, Picker.Choice> choice = (label, folder) -> new Picker.Choice(
                label,
                "",
                () -> workspace.edit("Move to Folder", design -> Folders.file(design, state.selections(), folder)));
        List<String> known = Folders.in(state.design(), state.selection().section());
        Picker.show(
                below,
                Stream.concat(
                                known.stream().map(folder -> choice.apply(folder, folder)),
                                Stream.of(choice.apply("No folder", "")))
                        .toList(),
                "Choose a folder, or type a new one",
                typed -> Folders.names(typed).isEmpty() || Names.indexOf(known, typed) >= 0
                        ? List.of()
                        : List.of(choice.apply("New folder " + Names.quoted(typed), typed)));
    }

    private void delete() {
        EditorState state = workspace.now();
        List<Place> uses = EntryUsages.of(state.design(), state.selections());
        String listed = uses.stream()
                        .limit(MAX_USES_LISTED)
                        .map(place -> "•  " + state.design().describe(place))
                        .collect(joining("\n"))
                + (uses.size() > MAX_USES_LISTED ? "\nand " + (uses.size() - MAX_USES_LISTED) + " more" : "");
        String question = "Delete "
                + (state.hasManySelected()
                        ? "these " + state.selections().size()
                        : state.design().describe(state.selection()))
                + "?";
        String detail = (state.hasManySelected() ? "They are" : "It is") + " used by:\n" + listed
                + "\n\nWhatever cannot do without it will be listed as a problem.";
        if (uses.isEmpty() || dialogs.confirm(question, detail, "Delete")) {
            workspace.make(
                    "Delete",
                    design -> new EditResult(
                            SelectionEdits.delete(design, state.selections()),
                            state.selections().get(0)));
        }
    }
}
