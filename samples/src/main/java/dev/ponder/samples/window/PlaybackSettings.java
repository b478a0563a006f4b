package dev.ponder.samples.window;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Pause, speed, the last click and requests to save. The window's thread writes them and the game's thread reads them. */
public final class PlaybackSettings {
    private final AtomicReference<@Nullable String> clicked = new AtomicReference<>();
    private final Queue<Boolean> saves = new ConcurrentLinkedQueue<>();
    private volatile boolean paused;
    private volatile double speed = 1;
    private volatile boolean closed;

    public boolean isPaused() {
        return paused;
    }

    /** Returns game seconds for each real second. */
    public double speed() {
        return speed;
    }

    public boolean isClosed() {
        return closed;
    }

    /** Returns the id of the agent whose character has been clicked since the last call, or null. */
    public @Nullable String takeClicked() {
        return clicked.getAndSet(null);
    }

    /** Returns true for a request to save, false for one to load, and null if there is none left. */
    public @Nullable Boolean takeSaveOrLoad() {
        return saves.poll();
    }

    public void saveOrLoad(boolean save) {
        saves.add(save);
    }

    public void click(String agent) {
        clicked.set(agent);
    }

    void setPaused(boolean paused) {
        this.paused = paused;
    }

    void setSpeed(double speed) {
        this.speed = speed;
    }

    void close() {
        closed = true;
    }
}
