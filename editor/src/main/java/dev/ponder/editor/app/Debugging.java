package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.view.drawer.Playback;
import dev.ponder.editor.view.drawer.Transport;
import dev.ponder.editor.workspace.Attachment;
import dev.ponder.editor.workspace.Remote;
import dev.ponder.editor.workspace.Source;
import dev.ponder.editor.workspace.Work;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.link.Message;
import java.util.function.Predicate;
import javax.swing.JPanel;

/** Wires up the commands that drive a game or a recording. */
final class Debugging {
    private final Workspace workspace;
    private final Actions actions;
    private final Playback playback;
    private final Remote remote;

    Debugging(Workspace workspace, Actions actions, Attachment attachment, RecordingFiles files) {
        this.workspace = workspace;
        this.actions = actions;
        playback = new Playback(workspace);
        remote = new Remote(workspace, attachment);
        installTransport();
        installRecording(files);

        actions.when(Command.SEND_DESIGN, work -> Remote.can(work, Message.NewDesign.TYPE), remote::sendDesign);
        actions.when(
                Command.SEND_EDITS,
                work -> Remote.can(work, Message.NewDesign.TYPE) || remote.sendsEdits(),
                () -> remote.setSendsEdits(!remote.sendsEdits()));
        actions.ticked(Command.SEND_EDITS, work -> remote.sendsEdits());
        actions.when(
                Command.FORCE,
                work -> canForce(work) && work.selectedRow() != null,
                () -> remote.force(requireNonNull(workspace.now().selectedRow()).pursuit()));
        actions.when(Command.LET_GO, Debugging::canForce, () -> remote.force(null));
        actions.when(
                Command.NOW,
                work -> work.bench().source() == Source.LIVE && work.bench().moment() != null,
                () -> workspace.showMoment(null));
        actions.when(Command.DETACH, work -> work.bench().link() != null, attachment::detach);
    }

    Remote remote() {
        return remote;
    }

    JPanel buttons(Menus menus) {
        return Transport.of(
                workspace,
                playback,
                remote,
                new Transport.Commands(
                        actions.get(Command.PAUSE),
                        actions.get(Command.STEP),
                        actions.get(Command.STOP_RECORDING),
                        actions.get(Command.SEND_DESIGN),
                        actions.get(Command.SEND_EDITS),
                        menus.recordings()));
    }

    void close() {
        playback.stop();
    }

    private static boolean canForce(Work work) {
        return Remote.can(work, Message.Force.TYPE)
                && work.bench().source() == Source.LIVE
                && work.bench().agent() != null;
    }

    private static boolean playsBack(Work work) {
        return work.bench().filmed() == Source.RECORDING;
    }

    private void installTransport() {
        Predicate<Work> possible =
                work -> playsBack(work) ? work.bench().moment() != null : Remote.can(work, Message.Pause.TYPE);
        actions.when(Command.PAUSE, possible, () -> {
            if (playsBack(workspace.now())) {
                playback.toggle();
            } else {
                remote.togglePause();
            }
        });
        actions.when(Command.STEP, possible, () -> {
            if (playsBack(workspace.now())) {
                playback.step();
            } else {
                remote.step();
            }
        });
        actions.titled(
                Command.PAUSE,
                work -> playsBack(work) && !playback.isPlaying()
                        ? "Play"
                        : !playsBack(work) && Remote.isPaused(work) ? "Resume" : "Pause");
    }

    private void installRecording(RecordingFiles files) {
        Predicate<Work> hasFrames = work -> work.bench().link() != null
                && !work.bench().link().past().tracks().isEmpty();
        actions.when(Command.RECORD_AGENT, hasFrames.and(work -> !files.isRecording()), () -> files.record(false));
        actions.when(Command.RECORD_ALL, hasFrames.and(work -> !files.isRecording()), () -> files.record(true));
        actions.when(Command.STOP_RECORDING, work -> files.isRecording(), files::stop);
        actions.when(Command.SAVE_MINUTES, hasFrames, files::saveLastMinutes);
        actions.always(Command.OPEN_RECORDING, files::chooseAndOpen);
        actions.when(
                Command.CLOSE_RECORDING,
                work -> work.bench().footage().recording() != null,
                () -> workspace.showRecording(null));
    }
}
