package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.exchange.curvature.CurvatureImport;
import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.editor.workspace.Workspace;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** New, open, save and close, with the questions that keep work from being lost. */
final class FileCommands {
    private static final String CANCEL = "Cancel";

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final FileWorker disk;
    private final Settings settings;
    private final StatusBar status;

    FileCommands(Workspace workspace, Dialogs dialogs, FileWorker disk, Settings settings, StatusBar status) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.disk = disk;
        this.settings = settings;
        this.status = status;
    }

    void chooseAndOpen() {
        leave(() -> {
            Path file = dialogs.fileToOpen(FileKind.DESIGN, lastFile());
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

    /** Shows a project as an unsaved design with no file, so that saving asks where. */
    void show(CurvatureImport imported) {
        workspace.open(new Document(null, imported.fileName() + " (imported)", Design.EMPTY, false), imported.design());
        int count = imported.warnings().size();
        if (count > 0) {
            // At start-up the window is not yet on screen.
            SwingUtilities.invokeLater(() -> dialogs.list(
                    imported.fileName() + " is imported, with " + count + (count == 1 ? " warning" : " warnings"),
                    "The design's note keeps this list.",
                    imported.warnings().stream().map(NewEntries::capitalised).toList()));
        }
    }

    /** Goes on once the open design is safe to leave: it has no unsaved edits, they were saved, or they are not wanted. */
    void leave(Runnable then) {
        workspace.commitPendingEdit();
        EditorState work = workspace.now();
        String answer = !work.isUnsaved()
                ? ""
                : dialogs.ask(
                        "Save the changes to " + requireNonNull(work.document()).title() + "?",
                        "They are lost if you do not.",
                        "Save",
                        "Don't Save",
                        CANCEL);
        if (answer.equals("Save")) {
            save(then);
        } else if (!answer.equals(CANCEL)) {
            then.run();
        }
    }

    void save(Runnable then) {
        Path file = requireNonNull(workspace.now().document()).file();
        if (file == null) {
            saveAs(then);
        } else {
            write(file, then);
        }
    }

    void saveAs(Runnable then) {
        EditorState work = workspace.now();
        Document document = requireNonNull(work.document());
        Path file = dialogs.fileToSave(
                FileKind.DESIGN,
                lastFile(),
                document.file() != null || work.design().name().isBlank()
                        ? document.title()
                        : work.design().name());
        if (file != null) {
            write(file, then);
        }
    }

    private @Nullable Path lastFile() {
        return settings.recentFiles().stream().findFirst().orElse(null);
    }

    private void read(Path file) {
        AtomicBoolean cancelled = new AtomicBoolean();
        Design left = workspace.now().design();
        status.startWork("Opening " + file.getFileName() + "…", () -> cancelled.set(true));
        disk.run(
                () -> load(file),
                showIt -> {
                    if (!cancelled.get()) {
                        status.endWork();
                        workspace.commitPendingEdit();
                        // The window stays usable during a slow read, so there may be new edits to ask about.
                        if (workspace.now().design() == left) {
                            showIt.run();
                        } else {
                            leave(showIt);
                        }
                    }
                },
                why -> {
                    status.endWork();
                    dialogs.tell(file.getFileName() + " cannot be opened", why);
                });
    }

    /** Reads a design or a project, and returns what puts it in the window. */
    private Runnable load(Path file) {
        if (FileKind.PROJECT.matches(file.toString())) {
            CurvatureImport imported = CurvatureImport.read(file);
            return () -> show(imported);
        }
        Document document = Document.read(file);
        return () -> show(document);
    }

    private void write(Path file, Runnable then) {
        EditorState work = workspace.now();
        Document before = requireNonNull(work.document());
        Document after = Document.of(file, work.design(), false);
        if (before.commented() && Objects.equals(after.file(), before.file())) {
            String answer = dialogs.ask(
                    before.title() + " has comments",
                    "Saving drops them. What you want to keep can go into notes, which the design and everything with a name can have.",
                    "Save Anyway",
                    "Save As…",
                    CANCEL);
            if (answer.equals("Save As…")) {
                saveAs(then);
            }
            if (!answer.equals("Save Anyway")) {
                return;
            }
        }
        disk.run(
                () -> {
                    DesignFile.save(after.saved(), file);
                    return after;
                },
                saved -> {
                    if (workspace.now().history().origin() == work.history().origin()
                            && workspace.now().document() != null) {
                        workspace.setDocument(saved);
                    }
                    settings.addRecentFile(requireNonNull(saved.file()));
                    status.tell("Saved " + saved.title());
                    then.run();
                },
                why -> dialogs.tell(
                        after.title() + " could not be saved",
                        NewEntries.capitalised(why)
                                + ". The file is as it was, and your changes are still here: try Save As."));
    }
}
