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
    private final GameCommands gameCommands;

    DebugCommands(Workspace workspace, CommandActions actions, LiveLink liveLink, RecordingFiles files) {
        this.workspace = workspace;
        this.actions = actions;
        playback = new RecordingPlayback(workspace);
        gameCommands = new GameCommands(workspace, liveLink);
        installTransport();
        installRecording(files);

        actions.when(
                Command.SEND_DESIGN,
                state -> GameCommands.can(state, Message.NewDesign.TYPE),
                gameCommands::sendDesign);
        actions.when(
                Command.SEND_EDITS,
                state -> GameCommands.can(state, Message.NewDesign.TYPE) || gameCommands.sendsEdits(),
                () -> gameCommands.setSendsEdits(!gameCommands.sendsEdits()));
        actions.ticked(Command.SEND_EDITS, state -> gameCommands.sendsEdits());
        actions.when(
                Command.FORCE,
                state -> canForce(state) && state.selectedRow() != null,
                () -> gameCommands.force(
                        requireNonNull(workspace.now().selectedRow()).goalTarget()));
        actions.when(Command.LET_GO, DebugCommands::canForce, () -> gameCommands.force(null));
        actions.when(
                Command.NOW,
                state -> state.preview().source() == SituationSource.LIVE
                        && state.preview().storedFrame() != null,
                () -> workspace.showFrame(null));
        actions.when(Command.DETACH, state -> state.preview().link() != null, liveLink::detach);
    }

    GameCommands gameCommands() {
        return gameCommands;
    }

    JPanel buttons(Menus menus) {
        return TransportBar.of(
                workspace,
                playback,
                gameCommands,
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

    private static boolean canForce(EditorState state) {
        return GameCommands.can(state, Message.Force.TYPE)
                && state.preview().source() == SituationSource.LIVE
                && state.preview().agent() != null;
    }

    private static boolean playsBack(EditorState state) {
        return state.preview().timelineSource() == SituationSource.RECORDING;
    }

    private void installTransport() {
        Predicate<EditorState> possible = state ->
                playsBack(state) ? state.preview().storedFrame() != null : GameCommands.can(state, Message.Pause.TYPE);
        actions.when(Command.PAUSE, possible, () -> {
            if (playsBack(workspace.now())) {
                playback.toggle();
            } else {
                gameCommands.togglePause();
            }
        });
        actions.when(Command.STEP, possible, () -> {
            if (playsBack(workspace.now())) {
                playback.step();
            } else {
                gameCommands.step();
            }
        });
        actions.titled(
                Command.PAUSE,
                state -> playsBack(state) && !playback.isPlaying()
                        ? "Play"
                        : !playsBack(state) && GameCommands.isPaused(state) ? "Resume" : "Pause");
    }

    private void installRecording(RecordingFiles files) {
        Predicate<EditorState> hasFrames = state -> state.preview().link() != null
                && !state.preview().link().history().tracks().isEmpty();
        actions.when(Command.RECORD_AGENT, hasFrames.and(state -> !files.isRecording()), () -> files.record(false));
        actions.when(Command.RECORD_ALL, hasFrames.and(state -> !files.isRecording()), () -> files.record(true));
        actions.when(Command.STOP_RECORDING, state -> files.isRecording(), files::stop);
        actions.when(Command.SAVE_MINUTES, hasFrames, files::saveLastMinutes);
        actions.always(Command.OPEN_RECORDING, files::chooseAndOpen);
        actions.when(
                Command.CLOSE_RECORDING,
                state -> state.preview().debugSources().recording() != null,
                () -> workspace.showRecording(null));
    }
}
