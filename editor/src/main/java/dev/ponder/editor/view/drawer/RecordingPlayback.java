package dev.ponder.editor.view.drawer;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.SituationSource;
import dev.ponder.editor.workspace.Workspace;
import java.util.List;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Plays the open recording by showing its frames on a timer. If the user scrubs meanwhile, it continues from there. */
public final class RecordingPlayback {
    private static final int TICK_MILLIS = 33;
    private static final int MAX_SPEED = 16;
    /** A longer gap between two frames, as after a disconnect, is cut to this. */
    private static final double MAX_WAIT_SECONDS = 3;

    private final Workspace workspace;
    private final Timer timer = new Timer(TICK_MILLIS, event -> tick());
    private int speed = 1;
    private @Nullable StoredFrame shown;
    private double time;
    private long tickedAt;

    public RecordingPlayback(Workspace workspace) {
        this.workspace = workspace;
    }

    public boolean isPlaying() {
        return timer.isRunning();
    }

    public void toggle() {
        if (isPlaying()) {
            stop();
            return;
        }
        Preview preview = workspace.now().preview();
        List<StoredFrame> frames = preview.track().frames();
        shown = null;
        tickedAt = System.nanoTime();
        timer.start();
        workspace.showFrame(
                preview.storedFrame() == frames.get(frames.size() - 1) ? frames.get(0) : preview.storedFrame());
    }

    public void stop() {
        timer.stop();
        workspace.notifyListeners();
    }

    /** Stops, and shows the next frame. */
    public void step() {
        timer.stop();
        AgentTrack track = workspace.now().preview().track();
        int next = track.indexOf(requireNonNull(workspace.now().preview().storedFrame())) + 1;
        workspace.showFrame(track.frames().get(Math.min(next, track.frames().size() - 1)));
    }

    int speed() {
        return speed;
    }

    void nextSpeed() {
        speed = speed == MAX_SPEED ? 1 : speed * 4;
        workspace.notifyListeners();
    }

    private void tick() {
        Preview preview = workspace.now().preview();
        StoredFrame now = preview.storedFrame();
        if (preview.source() != SituationSource.RECORDING || now == null) {
            stop();
            return;
        }
        long clock = System.nanoTime();
        time = (now == shown ? time : now.time()) + speed * (clock - tickedAt) / 1e9;
        tickedAt = clock;
        List<StoredFrame> frames = preview.track().frames();
        int index = preview.track().indexAt(time);
        if (index == frames.size() - 1) {
            timer.stop();
        } else {
            time = Math.max(time, frames.get(index + 1).time() - MAX_WAIT_SECONDS);
        }
        shown = frames.get(index);
        if (shown != now || !isPlaying()) {
            workspace.showFrame(shown);
        }
    }
}
