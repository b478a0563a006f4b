package dev.ponder.editor.app;

import dev.ponder.design.Design;
import dev.ponder.editor.disk.ConflictedFile;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.file.UnreadableException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Polls the open file, and reloads it or offers a merge when it changes on disk, as after a {@code git pull}. */
final class FileWatcher {
    private static final int PERIOD_MILLIS = 1000;

    private final Workspace workspace;
    private final Dialogs dialogs;
    private final FileWorker disk;
    private final StatusBar status;
    private final Timer timer = new Timer(PERIOD_MILLIS, event -> poll());
    private List<Object> seen = List.of();
    private List<Object> handled = List.of();
    private boolean busy;

    FileWatcher(Workspace workspace, Dialogs dialogs, FileWorker disk, StatusBar status) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.disk = disk;
        this.status = status;
        timer.start();
    }

    void stop() {
        timer.stop();
    }

    private void poll() {
        Path file = workspace.now().file();
        if (file != null && !busy && !dialogs.isAsking() && !workspace.now().isDragging()) {
            busy = true;
            disk.run(
                    () -> List.<Object>of(
                            file, file.toFile().lastModified(), file.toFile().length()),
                    stamp -> onPolled(file, stamp),
                    why -> busy = false);
        }
    }

    /** The file is read only when two polls agree, so that a half-written file is not reported. */
    private void onPolled(Path file, List<Object> stamp) {
        busy = stamp.equals(seen) && !stamp.equals(handled);
        seen = stamp;
        if (busy) {
            handled = stamp;
            disk.run(
                    () -> read(file),
                    reaction -> whileOpen(file, reaction),
                    why -> whileOpen(file, open -> reportUnreadable(open, why)));
        }
    }

    /** Reads the file, and returns what to do about it. */
    private Consumer<Document> read(Path file) {
        try {
            Document now = Document.read(file);
            return open -> changed(open, now);
        } catch (UnreadableException e) {
            ConflictedFile conflicted = ConflictedFile.read(file, e);
            return open -> conflicted(open, conflicted);
        }
    }

    private void conflicted(Document open, ConflictedFile file) {
        Document marked = Document.of(file);
        if (marked.equals(open)) {
            return;
        }
        workspace.commitPendingEdit();
        MergeDialog dialog = new MergeDialog(dialogs);
        Design merged = dialog.offer(open.title(), file);
        if (merged != null && workspace.now().isUnsaved()) {
            merged = dialog.merge(base(open), workspace.now().design(), merged, "Mine", "On disk");
        }
        if (merged != null) {
            workspace.setDocument(marked);
            workspace.replaceDesign("Merge", merged);
            status.tell("Merged both sides. Save to replace the markers.");
        }
    }

    /** Returns the design that the unsaved edits were made on, or null if that is not known. */
    private static @Nullable Design base(Document open) {
        return open.recoveredBase() == null || open.baseDigest().equals(DesignFile.digest(open.saved()))
                ? open.saved()
                : null;
    }

    private void whileOpen(Path file, Consumer<Document> reaction) {
        Document open = workspace.now().document();
        if (dialogs.isAsking()) {
            // The question may be about this very change. The file is read again once it is answered.
            handled = List.of();
        } else if (open != null && file.equals(open.file())) {
            reaction.accept(open);
        }
        busy = false;
    }

    private void changed(Document open, Document now) {
        if (now.saved().equals(open.saved())) {
            return;
        }
        workspace.commitPendingEdit();
        Design mine = workspace.now().design();
        String answer = !workspace.now().isUnsaved() || now.saved().equals(mine)
                ? "Reload"
                : dialogs.ask(
                        open.title() + " has changed on disk",
                        "You have unsaved edits too. Merge keeps both, and asks about any that conflict. After a merge or a reload, Undo brings yours back. If you keep yours, saving replaces what is on disk.",
                        "Merge",
                        "Reload",
                        "Keep Mine");
        Design next = switch (answer) {
            case "Merge" -> new MergeDialog(dialogs).merge(base(open), mine, now.saved(), "Mine", "On disk");
            case "Reload" -> now.saved();
            default -> mine;
        };
        // After a cancelled merge the document stays, so that a save asks before it replaces the file.
        if (next != null) {
            workspace.setDocument(now);
        }
        if (next != null && next != mine) {
            workspace.replaceDesign(answer.equals("Merge") ? "Merge" : "Reload from Disk", next);
            status.tell((answer.equals("Merge") ? "Merged your edits with " : "Reloaded ") + now.title()
                    + ", which changed on disk");
        }
    }

    private void reportUnreadable(Document open, String why) {
        dialogs.tell(
                open.title() + " has changed on disk, and cannot be read",
                why + "\n\nThe design on screen stays. It is reloaded once the file is mended.");
    }
}
