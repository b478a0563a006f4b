package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.view.drawer.RecordingPlayback;
import dev.ponder.editor.view.drawer.TransportBar;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.GameCommands;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.link.Message;
import java.util.function.Predicate;
import javax.swing.JPanel;

/** The Live menu's commands, which control an attached game or play a recording. */
final class DebugCommands {
    private final Workspace workspace;
    private final CommandActions actions;
    private final RecordingPlayback playback;
    private final GameCommands remote;

    DebugCommands(Workspace workspace, CommandActions actions, LiveLink attachment, RecordingFiles files) {
        this.workspace = workspace;
        this.actions = actions;
        playback = new RecordingPlayback(workspace);
        remote = new GameCommands(workspace, attachment);
        installTransport();
        installRecording(files);

        actions.when(Command.SEND_DESIGN, work -> GameCommands.can(work, Message.NewDesign.TYPE), remote::sendDesign);
        actions.when(
                Command.SEND_EDITS,
                work -> GameCommands.can(work, Message.NewDesign.TYPE) || remote.sendsEdits(),
                () -> remote.setSendsEdits(!remote.sendsEdits()));
        actions.ticked(Command.SEND_EDITS, work -> remote.sendsEdits());
        actions.when(
                Command.FORCE,
                work -> canForce(work) && work.selectedRow() != null,
                () -> remote.force(requireNonNull(workspace.now().selectedRow()).goalTarget()));
        actions.when(Command.LET_GO, DebugCommands::canForce, () -> remote.force(null));
        actions.when(
                Command.NOW,
                work -> work.preview().source() == SituationSource.LIVE
                        && work.preview().storedFrame() != null,
                () -> workspace.showFrame(null));
        actions.when(Command.DETACH, work -> work.preview().link() != null, attachment::detach);
    }

    GameCommands remote() {
        return remote;
    }

    JPanel buttons(Menus menus) {
        return TransportBar.of(
                workspace,
                playback,
                remote,
                new TransportBar.Commands(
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

    private static boolean canForce(EditorState work) {
        return GameCommands.can(work, Message.Force.TYPE)
                && work.preview().source() == SituationSource.LIVE
                && work.preview().agent() != null;
    }

    private static boolean playsBack(EditorState work) {
        return work.preview().timelineSource() == SituationSource.RECORDING;
    }

    private void installTransport() {
        Predicate<EditorState> possible = work ->
                playsBack(work) ? work.preview().storedFrame() != null : GameCommands.can(work, Message.Pause.TYPE);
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
                        : !playsBack(work) && GameCommands.isPaused(work) ? "Resume" : "Pause");
    }

    private void installRecording(RecordingFiles files) {
        Predicate<EditorState> hasFrames = work -> work.preview().link() != null
                && !work.preview().link().history().tracks().isEmpty();
        actions.when(Command.RECORD_AGENT, hasFrames.and(work -> !files.isRecording()), () -> files.record(false));
        actions.when(Command.RECORD_ALL, hasFrames.and(work -> !files.isRecording()), () -> files.record(true));
        actions.when(Command.STOP_RECORDING, work -> files.isRecording(), files::stop);
        actions.when(Command.SAVE_MINUTES, hasFrames, files::saveLastMinutes);
        actions.always(Command.OPEN_RECORDING, files::chooseAndOpen);
        actions.when(
                Command.CLOSE_RECORDING,
                work -> work.preview().debugSources().recording() != null,
                () -> workspace.showRecording(null));
    }
}
