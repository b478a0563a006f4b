package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.editor.disk.ConflictedFile;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.exchange.curvature.CurvatureImport;
import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.file.UnreadableException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.SwingUtilities;

/** Opens designs, and asks about unsaved edits before the open one is replaced or closed. */
record FileCommands(
        Workspace workspace, Dialogs dialogs, FileWorker disk, Settings settings, StatusBar status, DesignSaver saver) {
    void chooseAndOpen() {
        leave(() -> {
            Path file = dialogs.fileToOpen(FileKind.DESIGN, settings.lastFile());
            if (file != null) {
                read(file);
            }
        });
    }

    void open(Path file) {
        leave(() -> read(file));
    }

    void show(Document document) {
        workspace.open(document, document.saved());
        if (document.file() != null) {
            settings.addRecentFile(document.file());
        }
    }

    /** Shows a Curvature project as an unsaved design with no file, so that saving asks for one. */
    void show(CurvatureImport imported) {
        workspace.open(Document.unsaved(imported.fileName() + " (imported)", Design.EMPTY), imported.design());
        int count = imported.warnings().size();
        if (count > 0) {
            // At start-up the window is not yet on screen.
            SwingUtilities.invokeLater(() -> dialogs.list(
                    imported.fileName() + " is imported, with " + count + (count == 1 ? " warning" : " warnings"),
                    "The design's note keeps this list.",
                    imported.warnings().stream().map(NewEntries::capitalised).toList(),
                    "OK"));
        }
    }

    /** Offers to merge the sides of a file's conflict markers, and shows the result as unsaved edits. */
    void show(ConflictedFile conflicted) {
        Document marked = Document.of(conflicted);
        Design merged = new MergeDialog(dialogs).offer(marked.title(), conflicted);
        if (merged != null) {
            workspace.open(marked, merged);
            settings.addRecentFile(requireNonNull(marked.file()));
        }
    }

    /** Runs an action that replaces the open design, unless the user wants to keep unsaved edits. */
    void leave(Runnable action) {
        leave(action, () -> {});
    }

    void leave(Runnable action, Runnable cancelled) {
        workspace.commitPendingEdit();
        EditorState state = workspace.now();
        String answer = !state.isUnsaved()
                ? ""
                : dialogs.ask(
                        "Save the changes to "
                                + requireNonNull(state.document()).title() + "?",
                        "They are lost if you do not.",
                        "Save",
                        "Don't Save",
                        "Cancel");
        switch (answer) {
            // The window stays usable during a slow save, so there may be new edits to ask about.
            case "Save" ->
                saver.save(saved -> {
                    if (saved) {
                        leave(action, cancelled);
                    } else {
                        cancelled.run();
                    }
                });
            case "Cancel" -> cancelled.run();
            default -> action.run();
        }
    }

    private void read(Path file) {
        AtomicBoolean cancelled = new AtomicBoolean();
        Design previous = workspace.now().design();
        status.startWork("Opening " + file.getFileName() + "…", () -> cancelled.set(true));
        disk.run(
                () -> load(file),
                show -> {
                    if (!cancelled.get()) {
                        status.endWork();
                        workspace.commitPendingEdit();
                        // The window stays usable during a slow read, so there may be new edits to ask about.
                        if (workspace.now().design() == previous) {
                            show.run();
                        } else {
                            leave(show);
                        }
                    }
                },
                why -> {
                    status.endWork();
                    dialogs.tell(file.getFileName() + " cannot be opened", why);
                });
    }

    /** Reads a design or a Curvature project, and returns the action that shows it. */
    private Runnable load(Path file) {
        if (FileKind.PROJECT.matches(file.toString())) {
            CurvatureImport imported = CurvatureImport.read(file);
            return () -> show(imported);
        }
        try {
            Document document = Document.read(file);
            return () -> show(document);
        } catch (UnreadableException e) {
            ConflictedFile conflicted = ConflictedFile.read(file, e);
            return () -> show(conflicted);
        }
    }
}
