package dev.ponder.editor.app;

import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Timer;

/** Polls the open file, and reloads it or asks when it changes on disk, as after a {@code git pull}. */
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
                    () -> Document.read(file),
                    now -> whileOpen(file, open -> changed(open, now)),
                    why -> whileOpen(file, open -> reportUnreadable(open, why)));
        }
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
        boolean reload = !workspace.now().isUnsaved()
                || now.saved().equals(workspace.now().design())
                || dialogs.ask(
                                open.title() + " has changed on disk",
                                "You have unsaved edits too. If you reload, Undo brings them back; if you keep yours, saving replaces what is on disk.",
                                "Reload",
                                "Keep Mine")
                        .equals("Reload");
        workspace.setDocument(now);
        if (reload) {
            workspace.replaceDesign("Reload from Disk", now.saved());
            status.tell("Reloaded " + now.title() + ", which changed on disk");
        }
    }

    private void reportUnreadable(Document open, String why) {
        dialogs.tell(
                open.title() + " has changed on disk, and cannot be read",
                why + "\n\nThe design on screen stays. It is reloaded once the file is mended.");
    }
}
