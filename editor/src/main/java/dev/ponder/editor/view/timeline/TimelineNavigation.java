package dev.ponder.editor.view.timeline;

import dev.ponder.editor.analysis.GoalHistory;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.FrameHistory;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.editor.workspace.Workspace;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The timeline's visible time range and cursor. The methods that move them need a track that is not empty. */
final class TimelineNavigation {
    private static final double SHARE_PER_NOTCH = 0.08;

    private final Workspace workspace;
    private final Runnable moved;
    private Viewport viewport = Viewport.LAST_MINUTE;
    private @Nullable StoredFrame cursor;
    private @Nullable FrameHistory recording;
    private boolean grabbed;

    /** {@code moved} is told when the visible range changes. */
    TimelineNavigation(Workspace workspace, Runnable moved) {
        this.workspace = workspace;
        this.moved = moved;
    }

    AgentTrack track() {
        return workspace.now().preview().track();
    }

    /** Returns the frame that is shown, or null while following the live game. */
    @Nullable
    StoredFrame cursor() {
        return cursor;
    }

    double cursorTime() {
        return cursor != null ? cursor.time() : extent().last();
    }

    PlotRange times() {
        return viewport.range(extent());
    }

    boolean isAtNow() {
        return recording == null && viewport.isFollowing();
    }

    /** Returns whether the game is live and the view no longer follows it. */
    boolean isBehind() {
        return recording == null && !viewport.isFollowing();
    }

    boolean isGrabbed() {
        return grabbed;
    }

    /** Updates from the workspace. The view stops following while a past frame is shown, and scrolls to that frame. */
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
                    ? viewport.following()
                    : viewport.fixed(extent()).showing(extent(), cursor.time());
        }
    }

    /** Freezes the range on screen during a drag, even if a newer image is being rendered. */
    void grab(PlotRange times) {
        grabbed = true;
        viewport = new Viewport(viewport.span(), times.max());
        moved.run();
    }

    void release() {
        grabbed = false;
    }

    void show(StoredFrame frame) {
        if (frame != cursor || !workspace.now().preview().showsGame()) {
            workspace.showFrame(frame);
        }
    }

    void showAt(int position) {
        List<StoredFrame> frames = track().frames();
        if (position < frames.size()) {
            show(frames.get(Math.max(0, position)));
        }
    }

    void showNextSwitch(int direction) {
        showAt(GoalHistory.nextSwitch(track().frames(), position(), direction));
    }

    int position() {
        return cursor == null ? track().frames().size() - 1 : Math.max(0, track().indexOf(cursor));
    }

    void backToNow() {
        viewport = viewport.following();
        workspace.showFrame(null);
        moved.run();
    }

    void zoom(double around, double notches) {
        Viewport zoomed = viewport.zoomed(extent(), around, Math.pow(1.25, notches), widest());
        viewport = isAtNow() ? zoomed.following() : zoomed;
        moved.run();
    }

    /** Zooms around a time or, with Shift, scrolls. */
    void turnWheel(MouseWheelEvent event, double time) {
        if (event.isShiftDown()) {
            scroll(event.getPreciseWheelRotation() * SHARE_PER_NOTCH);
        } else {
            zoom(time, event.getPreciseWheelRotation());
        }
    }

    /** Moves the view by a share of its width. */
    void scroll(double share) {
        Viewport scrolled = viewport.moved(extent(), share * times().length());
        viewport = cursor == null && scrolled.end() >= extent().last() ? scrolled.following() : scrolled;
        moved.run();
    }

    private Viewport widest() {
        return recording == null ? Viewport.LAST_MINUTE : Viewport.WHOLE;
    }

    private Viewport.Extent extent() {
        return Viewport.Extent.of(track());
    }
}
