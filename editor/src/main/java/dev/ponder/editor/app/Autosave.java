package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Recovery;
import dev.ponder.editor.workspace.Workspace;
import java.io.IOException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicReference;

/** Updates the recovery copy after each edit, and at start-up offers the copies that a crash left. */
final class Autosave {
    private final Workspace workspace;
    private final Dialogs dialogs;
    private final FileWorker disk;
    private final Recovery recovery;
    private final AtomicReference<EditorState> newest;

    Autosave(Workspace workspace, Dialogs dialogs, FileWorker disk, Recovery recovery, StatusBar status) {
        this.workspace = workspace;
        this.dialogs = dialogs;
        this.disk = disk;
        this.recovery = recovery;
        newest = new AtomicReference<>(workspace.now());
        workspace.listen(state -> {
            EditorState last = requireNonNull(newest.get());
            if (!state.isDragging() && (state.design() != last.design() || state.document() != last.document())) {
                newest.set(state);
                disk.write(
                        () -> store(state),
                        () -> {},
                        why -> status.tell("Unsaved work is not safe from a crash: " + why));
            }
        });
    }

    void offerOrphans(FileCommands files) {
        disk.run(recovery::orphans, orphans -> offer(orphans.iterator(), files), why -> {});
    }

    /** Deletes the recovery copy when the window is closed normally. */
    void finish() {
        disk.write(recovery::clear, () -> {}, why -> {});
    }

    private void store(EditorState state) throws IOException {
        if (state != newest.get()) {
            return;
        }
        if (state.isUnsaved()) {
            recovery.keep(requireNonNull(state.document()), state.design());
        } else {
            recovery.clear();
        }
    }

    private void offer(Iterator<Recovery.Orphan> orphans, FileCommands files) {
        if (!orphans.hasNext()) {
            return;
        }
        Recovery.Orphan orphan = orphans.next();
        String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .format(orphan.time().atZone(ZoneId.systemDefault()));
        String answer = dialogs.ask(
                "Recover unsaved changes to " + orphan.title() + "?",
                "Ponder did not close properly. The last change was made on " + when + ".",
                "Recover",
                "Discard",
                "Ask Next Time");
        if (answer.equals("Recover")) {
            files.leave(() -> disk.run(orphan::document, document -> recover(orphan, document), why -> {}));
            return;
        }
        if (answer.equals("Discard")) {
            disk.write(orphan::discard, () -> {}, why -> {});
        }
        offer(orphans, files);
    }

    /** The old copy is deleted only after this editor has written its own. */
    private void recover(Recovery.Orphan orphan, Document document) {
        workspace.open(document, orphan.design());
        EditorState recovered = workspace.now();
        disk.write(
                () -> {
                    if (recovered.isUnsaved()) {
                        recovery.keep(document, orphan.design());
                    }
                    orphan.discard();
                    store(requireNonNull(newest.get()));
                },
                () -> {},
                why -> {});
    }
}
