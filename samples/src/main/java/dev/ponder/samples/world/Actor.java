package dev.ponder.samples.world;

import org.jspecify.annotations.Nullable;

/** A character's body, as every world has it. Its mind is the {@code Agent} that it is spawned as. */
public abstract class Actor {
    private final Walker walker;
    private String doing = "";

    protected Actor(Walker walker) {
        this.walker = walker;
    }

    public Walker walker() {
        return walker;
    }

    public Vec position() {
        return walker.position();
    }

    /** Says in a few words which step of its goal it is at, for the window. */
    public void setDoing(String doing) {
        this.doing = doing;
    }

    protected String doing() {
        return doing;
    }

    /** Turns to the right for one step. The more haste, the faster. */
    protected final void turnOnTheSpot(double haste) {
        walker.face(
                position().plus(walker.facing()).plus(walker.facing().right().times(haste)));
    }

    protected static double percent(double value) {
        return Math.max(0, Math.min(100, value));
    }

    /** Returns its cone of sight, or null if no decision depends on one. */
    protected abstract @Nullable Sight sight();

    /** Returns how it looks now, round the origin and facing along x. */
    protected abstract Drawable look();
}
