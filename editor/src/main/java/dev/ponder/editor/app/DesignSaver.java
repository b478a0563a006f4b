package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.editor.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Save and Save As. Before it replaces the open file, it checks that nobody else has changed it. */
record DesignSaver(Workspace workspace, Dialogs dialogs, FileWorker disk, Settings settings, StatusBar status) {
    private static final String SAVE_AS = "Save As…";
    private static final String CANCEL = "Cancel";

    ProgramAtSave program() {
        return new ProgramAtSave(settings, disk, status);
    }

    /** Tells the callback whether the design was saved. */
    void save(Consumer<Boolean> done) {
        Path file = workspace.now().file();
        if (file == null) {
            saveAs(done);
        } else {
            write(file, null, done);
        }
    }

    void saveAs(Consumer<Boolean> done) {
        Document document = requireNonNull(workspace.now().document());
        String name = workspace.now().design().name();
        Path file = dialogs.fileToSave(
                FileKind.DESIGN,
                settings.lastFile(),
                document.file() != null || name.isBlank() ? document.title() : name);
        if (file == null) {
            done.accept(false);
        } else {
            write(file, null, done);
        }
    }

    /** @param accepted the version on disk that the user has agreed to replace, if any */
    private void write(Path file, DesignFile.@Nullable Version accepted, Consumer<Boolean> done) {
        EditorState state = workspace.now();
        Document before = requireNonNull(state.document());
        Document after = Document.of(file, state.design());
        disk.run(
                () -> {
                    Optional<DesignFile.Version> conflict = isSameFile(file, before.file())
                            ? Optional.of(DesignFile.version(file))
                                    .filter(found -> !found.equals(accepted) && wouldLose(found, before))
                            : Optional.empty();
                    if (conflict.isEmpty()) {
                        DesignFile.save(after.saved(), file);
                    }
                    return conflict;
                },
                conflict -> {
                    boolean stillOpen = workspace.now().history().hasSameOrigin(state.history());
                    if (conflict.isEmpty()) {
                        if (stillOpen) {
                            workspace.setDocument(after);
                        }
                        settings.addRecentFile(requireNonNull(after.file()));
                        status.tell("Saved " + after.title());
                        program().saved(state.design(), file);
                        done.accept(true);
                    } else if (stillOpen) {
                        resolve(file, conflict.get(), done);
                    } else {
                        dialogs.tell(after.title() + " was not saved", "It had changed on disk.");
                        done.accept(false);
                    }
                },
                why -> {
                    dialogs.tell(
                            after.title() + " could not be saved",
                            NewEntries.capitalised(why)
                                    + ". The file is as it was, and your changes are still here: try Save As.");
                    done.accept(false);
                });
    }

    private static boolean isSameFile(Path file, @Nullable Path other) throws IOException {
        return other != null && Files.exists(file) && Files.exists(other) && Files.isSameFile(file, other);
    }

    private static boolean wouldLose(DesignFile.Version onDisk, Document document) {
        return onDisk.hasComments() || !onDisk.digest().equals(document.baseDigest());
    }

    /** The write that follows checks the disk again, since the file may change while the question is open. */
    private void resolve(Path file, DesignFile.Version onDisk, Consumer<Boolean> done) {
        Document document = requireNonNull(workspace.now().document());
        // What changed the file may be this window's own previous save, which had not finished yet.
        switch (wouldLose(onDisk, document) ? ask(document, onDisk) : "") {
            case CANCEL -> done.accept(false);
            case SAVE_AS -> saveAs(done);
            default -> write(file, onDisk, done);
        }
    }

    private String ask(Document document, DesignFile.Version onDisk) {
        if (onDisk.digest().equals(document.baseDigest())) {
            return dialogs.ask(
                    document.title() + " has comments",
                    "Saving drops them. What you want to keep can go into notes, which the design and everything with a name can have.",
                    "Save Anyway",
                    SAVE_AS,
                    CANCEL);
        }
        boolean unknown = Document.UNKNOWN_BASE.equals(document.recoveredBase());
        return dialogs.ask(
                document.title() + (unknown ? " may have changed on disk" : " has changed on disk"),
                (unknown
                                ? "The recovered edits do not say which version of the file they were made on."
                                : "Your edits were made on another version of the file.")
                        + "\nSave As keeps both. Replace loses what is on disk.",
                SAVE_AS,
                "Replace",
                CANCEL);
    }
}
