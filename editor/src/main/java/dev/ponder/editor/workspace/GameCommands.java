package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import dev.ponder.editor.live.LinkState;
import dev.ponder.editor.live.LiveClient;
import dev.ponder.editor.live.LiveSnapshot;
import dev.ponder.link.Message;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/** Sends commands to the attached game: a new design, pause, step and force a goal. Use it only on Swing's thread. */
public final class GameCommands {

    private final Workspace workspace;
    private final LiveLink liveLink;
    private final DesignComparison comparison = new DesignComparison();
    private boolean sendsEdits;
    private @Nullable Design sent;

    public GameCommands(Workspace workspace, LiveLink liveLink) {
        this.workspace = workspace;
        this.liveLink = liveLink;
        workspace.listen(this::onChange);
    }

    /** Returns whether a game is attached and supports this message type. */
    public static boolean can(EditorState state, String messageType) {
        LiveSnapshot link = state.preview().link();
        return link != null && link.state() == LinkState.ATTACHED && Names.indexOf(link.can(), messageType) >= 0;
    }

    public boolean hasDesign() {
        return hasDesign(workspace.now());
    }

    private boolean hasDesign(EditorState state) {
        LiveSnapshot link = state.preview().link();
        return link != null && link.design() != null && comparison.actAlike(link.design(), state.design());
    }

    /** Returns the design that the game runs if it is not the one on screen, or else null. */
    public @Nullable Design differingDesign() {
        LiveSnapshot link = workspace.now().preview().link();
        return link == null || link.state() != LinkState.ATTACHED || hasDesign() ? null : link.design();
    }

    public static boolean isPaused(EditorState state) {
        LiveSnapshot link = state.preview().link();
        return link != null && link.paused();
    }

    public void sendDesign() {
        Design design = workspace.now().design();
        sent = design;
        liveLink.ask(client -> client.send(design));
    }

    public boolean sendsEdits() {
        return sendsEdits;
    }

    /** Sends the design now and after every edit, until the link is dropped. */
    public void setSendsEdits(boolean on) {
        sendsEdits = on;
        sent = null;
        workspace.notifyListeners();
    }

    public void togglePause() {
        liveLink.ask(isPaused(workspace.now()) ? LiveClient::resume : LiveClient::pause);
    }

    /** Advances one frame, and first pauses the game if it is running. */
    public void step() {
        boolean paused = isPaused(workspace.now());
        liveLink.ask(client -> {
            if (!paused) {
                client.pause();
            }
            client.step();
        });
        workspace.showFrame(null);
    }

    /** Forces the selected agent to run this goal until it ends. Null releases it. */
    public void force(@Nullable GoalTarget goal) {
        String agent = workspace.now().preview().agent();
        if (agent != null) {
            liveLink.ask(client ->
                    client.force(agent, goal == null ? null : goal.task(), goal == null ? null : goal.target()));
            workspace.showFrame(null);
        }
    }

    private void onChange(EditorState state) {
        sendsEdits &= state.preview().link() != null;
        if (!can(state, Message.NewDesign.TYPE)) {
            // A game that reconnects no longer has the design that was sent.
            sent = null;
        } else if (sendsEdits
                && !state.isDragging()
                && state.design() != sent
                && (isSendPending(state) || !hasDesign(state))) {
            sendDesign();
        } else if (!state.isDragging() && hasDesign(state) && !isSendPending(state)) {
            // Mark it as sent. Otherwise two editors would keep replacing each other's design.
            sent = state.design();
        }
    }

    private static boolean isSendPending(EditorState state) {
        LiveSnapshot link = state.preview().link();
        return link != null && link.sending();
    }
}
