package dev.ponder.editor.view.drawer;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.live.Moment;
import dev.ponder.editor.live.Track;
import dev.ponder.editor.workspace.Bench;
import dev.ponder.editor.workspace.Source;
import dev.ponder.editor.workspace.Workspace;
import java.util.List;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Plays the open recording by moving the moment on show. Scrubbing meanwhile plays on from there. */
public final class Playback {
    private static final int TICK_MILLIS = 33;
    private static final int FASTEST = 16;
    /** Frames further apart than this, as when the game was away, are not waited for. */
    private static final double LONGEST_WAIT_SECONDS = 3;

    private final Workspace workspace;
    private final Timer timer = new Timer(TICK_MILLIS, event -> tick());
    private int speed = 1;
    private @Nullable Moment shown;
    private double time;
    private long tickedAt;

    public Playback(Workspace workspace) {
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
        Bench bench = workspace.now().bench();
        List<Moment> moments = bench.track().moments();
        shown = null;
        tickedAt = System.nanoTime();
        timer.start();
        workspace.showMoment(bench.moment() == moments.get(moments.size() - 1) ? moments.get(0) : bench.moment());
    }

    public void stop() {
        timer.stop();
        workspace.announce();
    }

    /** Stops, and shows the next frame. */
    public void step() {
        timer.stop();
        Track track = workspace.now().bench().track();
        int next = track.indexOf(requireNonNull(workspace.now().bench().moment())) + 1;
        workspace.showMoment(track.moments().get(Math.min(next, track.moments().size() - 1)));
    }

    int speed() {
        return speed;
    }

    void nextSpeed() {
        speed = speed == FASTEST ? 1 : speed * 4;
        workspace.announce();
    }

    private void tick() {
        Bench bench = workspace.now().bench();
        Moment now = bench.moment();
        if (bench.source() != Source.RECORDING || now == null) {
            stop();
            return;
        }
        long clock = System.nanoTime();
        time = (now == shown ? time : now.time()) + speed * (clock - tickedAt) / 1e9;
        tickedAt = clock;
        List<Moment> moments = bench.track().moments();
        int index = bench.track().indexAt(time);
        if (index == moments.size() - 1) {
            timer.stop();
        } else {
            time = Math.max(time, moments.get(index + 1).time() - LONGEST_WAIT_SECONDS);
        }
        shown = moments.get(index);
        if (shown != now || !isPlaying()) {
            workspace.showMoment(shown);
        }
    }
}
