package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.disk.Git;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.view.compare.ChangesPanel;
import dev.ponder.editor.view.compare.ComparisonController;
import dev.ponder.editor.view.drawer.Drawer;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Component;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.function.IOSupplier;

/** The commands that compare the open design with the saved file, another file or a git revision. */
final class CompareCommands {
    private final Workspace workspace;
    private final Dialogs dialogs;
    private final FileWorker disk;
    private final Settings settings;
    private final ComparisonController controller;
    private final Drawer.Tab tab;

    CompareCommands(Workspace workspace, Dialogs dialogs, FileWorker disk, Settings settings) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.disk = disk;
        this.settings = settings;
        controller = new ComparisonController(workspace);
        tab = new Drawer.Tab("Changes", new ChangesPanel(workspace, controller), state -> controller.isActive());
    }

    Drawer.Tab tab() {
        return tab;
    }

    /** Takes the component under which the list of revisions opens. */
    void install(CommandActions actions, Drawer drawer, Component below) {
        actions.whenOpen(
                Command.COMPARE_SAVED,
                () -> start(
                        drawer,
                        workspace.now().file() == null ? "the design as it was opened" : "the saved file",
                        state -> state.document() == null
                                ? Design.EMPTY
                                : state.document().saved()));
        actions.whenOpen(Command.COMPARE_FILE, () -> {
            Path file = dialogs.fileToOpen(FileKind.DESIGN, settings.lastFile());
            if (file != null) {
                read(drawer, String.valueOf(file.getFileName()), () -> DesignFile.read(file));
            }
        });
        actions.when(Command.COMPARE_REVISION, state -> state.file() != null, () -> {
            Path file = requireNonNull(workspace.now().file());
            disk.run(
                    () -> Git.revisions(file),
                    revisions -> chooseRevision(drawer, below, file, revisions),
                    why -> dialogs.tell("There is no git history to compare with", NewEntries.capitalised(why)));
        });
    }

    private void chooseRevision(Drawer drawer, Component below, Path file, List<Git.Revision> revisions) {
        Consumer<String> compare = revision -> read(drawer, "revision " + revision, () -> Git.design(file, revision));
        Picker.show(
                below,
                revisions.stream()
                        .map(it -> new Picker.Choice(
                                it.subject(), it.id() + ", " + it.when(), () -> compare.accept(it.id())))
                        .toList(),
                "Choose a commit, or type a branch or tag",
                typed -> typed.isEmpty()
                        ? List.of()
                        : List.of(new Picker.Choice(typed, "a branch, tag or commit", () -> compare.accept(typed))));
    }

    private void read(Drawer drawer, String title, IOSupplier<Design> reading) {
        disk.run(
                reading,
                design -> start(drawer, title, state -> design),
                why -> dialogs.tell("That version cannot be read", NewEntries.capitalised(why)));
    }

    private void start(Drawer drawer, String title, Function<EditorState, Design> design) {
        controller.compareWith(title, design);
        if (!tab.body().isShowing()) {
            drawer.toggle(tab.body());
        }
    }
}
