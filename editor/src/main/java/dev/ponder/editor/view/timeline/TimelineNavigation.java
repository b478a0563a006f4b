package dev.ponder.editor.view.timeline;

import dev.ponder.editor.analysis.GoalHistory;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.editor.workspace.Workspace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the timeline is: the stretch in view, and the moment on show. The moves need a track that is not empty. */
final class TimelineNavigation {
    private final Workspace workspace;
    private final Runnable moved;
    private Viewport viewport = Viewport.LAST_MINUTE;
    private @Nullable StoredFrame cursor;
    private @Nullable FrameHistory recording;
    private boolean grabbed;

    /** Takes what to do when the stretch in view has changed. */
    TimelineNavigation(Workspace workspace, Runnable moved) {
        this.workspace = workspace;
        this.moved = moved;
    }

    AgentTrack track() {
        return workspace.now().preview().track();
    }

    /** Returns the moment on show, or null for now. */
    @Nullable
    StoredFrame cursor() {
        return cursor;
    }

    double cursorTime() {
        return cursor != null ? cursor.time() : Viewport.last(track());
    }

    PlotRange times() {
        return viewport.over(track());
    }

    boolean isAtNow() {
        return recording == null && viewport.keepsUp();
    }

    /** Returns whether the game is live and the timeline has been left behind. */
    boolean isBehind() {
        return recording == null && !viewport.keepsUp();
    }

    boolean isGrabbed() {
        return grabbed;
    }

    /** Catches up with the workspace: the view holds still while the past is on show, and goes to a moment that is out of it. */
    void follow() {
        Preview preview = workspace.now().preview();
        FrameHistory recorded = preview.timelineSource() == SituationSource.RECORDING ? preview.frameHistory() : null;
        StoredFrame earlier = cursor;
        cursor = preview.storedFrame();
        boolean empty = track().frames().isEmpty();
        if (recorded != recording || empty) {
            recording = recorded;
            viewport = widest();
            earlier = null;
        }
        if (cursor != earlier && !empty && !grabbed) {
            viewport = cursor == null
                    ? viewport.keepingUp()
                    : viewport.held(track()).reaching(track(), cursor.time());
        }
    }

    /** Holds the stretch that is on screen, even if a newer is on its way, until it is let go. */
    void grab(PlotRange times) {
        grabbed = true;
        viewport = new Viewport(viewport.span(), times.max());
        moved.run();
    }

    void letGo() {
        grabbed = false;
    }

    void show(StoredFrame moment) {
        if (moment != cursor || !workspace.now().preview().showsGame()) {
            workspace.showFrame(moment);
        }
    }

    void showAt(int position) {
        List<StoredFrame> moments = track().frames();
        if (position < moments.size()) {
            show(moments.get(Math.max(0, position)));
        }
    }

    void showNextSwitch(int direction) {
        showAt(GoalHistory.nextSwitch(track().frames(), position(), direction));
    }

    int position() {
        return cursor == null ? track().frames().size() - 1 : Math.max(0, track().indexOf(cursor));
    }

    void backToNow() {
        viewport = viewport.keepingUp();
        workspace.showFrame(null);
        moved.run();
    }

    void zoom(double around, double notches) {
        Viewport zoomed = viewport.zoomed(track(), around, Math.pow(1.25, notches), widest());
        viewport = isAtNow() ? zoomed.keepingUp() : zoomed;
        moved.run();
    }

    /** Moves the view by a share of its width. */
    void scroll(double share) {
        Viewport scrolled = viewport.moved(track(), share * times().length());
        viewport = cursor == null && scrolled.end() >= Viewport.last(track()) ? scrolled.keepingUp() : scrolled;
        moved.run();
    }

    private Viewport widest() {
        return recording == null ? Viewport.LAST_MINUTE : Viewport.WHOLE;
    }
}
