package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Design;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.LiveSnapshot;
import dev.ponder.editor.live.Recorder;
import dev.ponder.editor.live.Recording;
import dev.ponder.editor.live.RecordingFile;
import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.Document;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.Workspace;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleConsumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Records the game to a file, saves its last minutes, and opens recordings. */
final class RecordingFiles {
    private final Workspace workspace;
    private final LiveLink liveLink;
    private final Dialogs dialogs;
    private final FileWorker disk;
    private final StatusBar status;
    private @Nullable Recorder recorder;
    private @Nullable Path last;

    RecordingFiles(Workspace workspace, LiveLink liveLink, Dialogs dialogs, FileWorker disk, StatusBar status) {
        this.workspace = workspace;
        this.liveLink = liveLink;
        this.dialogs = dialogs;
        this.disk = disk;
        this.status = status;
        workspace.listen(state -> {
            if (state.preview().link() == null) {
                stop();
            }
        });
    }

    boolean isRecording() {
        return recorder != null;
    }

    void record(boolean everyone) {
        Path file = chooseNewFile();
        LiveSnapshot link = workspace.now().preview().link();
        if (file != null && link != null) {
            Recorder started = new Recorder(
                    file,
                    link,
                    everyone ? null : link.agent(),
                    why -> SwingUtilities.invokeLater(() -> {
                        stop();
                        dialogs.tell("The recording has stopped", why);
                    }));
            recorder = started;
            liveLink.tap(started, everyone);
            status.tell("Recording to " + file.getFileName());
        }
    }

    void stop() {
        Recorder stopped = recorder;
        if (stopped != null) {
            recorder = null;
            liveLink.tap(null, false);
            disk.run(
                    () -> {
                        stopped.close();
                        return stopped.frames();
                    },
                    frames -> status.tell("Recorded " + frames + (frames == 1 ? " frame" : " frames")),
                    why -> dialogs.tell("The recording could not be finished", why));
        }
    }

    void saveLastMinutes() {
        // Take the history now, because it moves on while the file chooser is open.
        FrameHistory history = requireNonNull(workspace.now().preview().link()).history();
        new FileExporter(workspace, dialogs, disk, status)
                .write(chooseNewFile(), file -> RecordingFile.write(file, history, null));
    }

    void chooseAndOpen() {
        Path file = dialogs.fileToOpen(FileKind.RECORDING, near());
        if (file != null) {
            open(file);
        }
    }

    void open(Path file) {
        last = file;
        AtomicBoolean cancelled = new AtomicBoolean();
        DoubleConsumer progress = status.startWork("Opening " + file.getFileName() + "…", () -> cancelled.set(true));
        // A separate thread keeps a long read from delaying a save of the design.
        FileWorker reader = new FileWorker();
        reader.run(
                () -> RecordingFile.read(file, progress, cancelled::get),
                recording -> {
                    if (!cancelled.get()) {
                        status.endWork();
                        show(recording);
                    }
                },
                why -> {
                    status.endWork();
                    dialogs.tell(file.getFileName() + " cannot be opened", why);
                });
        reader.finish(() -> {});
    }

    private void show(Recording recording) {
        if (workspace.now().isBlank()) {
            Design design = requireNonNullElse(recording.design(), Design.EMPTY);
            workspace.open(
                    recording.design() == null
                            ? Document.NEW
                            : Document.from(recording.history().game(), "the recording", design),
                    design);
        }
        workspace.showRecording(recording);
    }

    private @Nullable Path chooseNewFile() {
        String game = workspace.now().preview().frameHistory().game();
        Path file = dialogs.fileToSave(
                FileKind.RECORDING,
                near(),
                (game.isBlank() ? "game" : game) + " "
                        + LocalDateTime.now(ZoneId.systemDefault())
                                .format(DateTimeFormatter.ofPattern("yyyy-MM-dd HHmmss", Locale.ROOT)));
        last = file != null ? file : last;
        return file;
    }

    private @Nullable Path near() {
        return last != null ? last : workspace.now().file();
    }
}
