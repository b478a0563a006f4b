package dev.ponder.samples.window;

/** What the viewer has asked for. The window's thread writes it and the world's thread reads it. */
public final class Playback {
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
