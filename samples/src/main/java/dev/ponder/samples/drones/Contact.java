package dev.ponder.samples.drones;

import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;

/** What one drone knows of a quarry, from its own eye and ear and from the others' alerts. */
final class Contact {
    private static final double MAX_GUESS_SECONDS = 2;

    final Targetable quarry;
    /** Where it was last seen, heard or reported. */
    Vec position = Vec.ZERO;

    boolean visible;
    boolean heard;
    boolean trackEnded;
    double sinceNews;
    double sinceSeen = Double.POSITIVE_INFINITY;
    double sinceAlert = Double.POSITIVE_INFINITY;
    /** Where the drone that reported it was. */
    Vec alertPlace = Vec.ZERO;

    private Vec seenAt = Vec.ZERO;
    private Vec seenVelocity = Vec.ZERO;

    Contact(Targetable quarry) {
        this.quarry = quarry;
    }

    void update(boolean visible, boolean heard) {
        this.visible = visible;
        this.heard = heard;
        sinceNews += PhysicsSpace.STEP;
        sinceSeen += PhysicsSpace.STEP;
        sinceAlert += PhysicsSpace.STEP;
        if (visible || heard) {
            locate();
        }
        if (visible) {
            seenAt = position;
            seenVelocity = quarry.velocity();
            sinceSeen = 0;
            trackEnded = false;
        }
    }

    void report(Vec from) {
        locate();
        alertPlace = from;
        sinceAlert = 0;
    }

    double seenSpeed() {
        return visible ? seenVelocity.length() : 0;
    }

    /** Returns where it should be by now, had it kept going as it was last seen to. */
    Vec expected() {
        return seenAt.plus(seenVelocity.times(Math.min(sinceSeen, MAX_GUESS_SECONDS)));
    }

    private void locate() {
        position = quarry.position();
        sinceNews = 0;
    }
}
