package dev.ponder.samples.world;

import org.jspecify.annotations.Nullable;

/** The game-side object of a character. Its decisions are made by the {@code Agent} that it is spawned with. */
public abstract class Actor {
    private final Walker walker;
    private String activity = "";

    protected Actor(Walker walker) {
        this.walker = walker;
    }

    public Walker walker() {
        return walker;
    }

    public Vec position() {
        return walker.position();
    }

    /** Sets the few words that the window shows under its goal, such as "going to a seat". */
    public void setActivity(String activity) {
        this.activity = activity;
    }

    protected String activity() {
        return activity;
    }

    /** Turns to the right for one step, faster for a larger rate. */
    protected final void turnOnTheSpot(double rate) {
        walker.face(
                position().plus(walker.facing()).plus(walker.facing().right().times(rate)));
    }

    protected static double percent(double value) {
        return Math.max(0, Math.min(100, value));
    }

    /** Returns its view cone, or null if it does not use one. */
    protected abstract @Nullable ViewCone viewCone();

    /** Returns its sprite, centred on the origin and facing along x. */
    protected abstract Drawable sprite();
}
