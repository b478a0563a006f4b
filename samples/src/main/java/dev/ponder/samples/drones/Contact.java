package dev.ponder.samples.drones;

import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;

/**
 * One drone's memory of Patchman or a decoy, from sight, hearing and other drones' alerts. It is the object of a
 * target.
 */
final class Contact {
    private static final double MAX_GUESS_SECONDS = 2;

    final Targetable targetable;
    /** Where it was last seen, heard or reported. */
    Vec position = Vec.ZERO;

    boolean visible;
    boolean heard;
    boolean trackEnded;
    double sinceLocated;
    double sinceSeen = Double.POSITIVE_INFINITY;
    double sinceAlert = Double.POSITIVE_INFINITY;
    /** Where the drone that reported it was. */
    Vec alertPlace = Vec.ZERO;

    Vec seenVelocity = Vec.ZERO;

    private Vec seenAt = Vec.ZERO;

    Contact(Targetable targetable) {
        this.targetable = targetable;
    }

    void update(boolean visible, boolean heard) {
        this.visible = visible;
        this.heard = heard;
        sinceLocated += PhysicsSpace.STEP;
        sinceSeen += PhysicsSpace.STEP;
        sinceAlert += PhysicsSpace.STEP;
        if (visible || heard) {
            locate();
        }
        if (visible) {
            seenAt = position;
            seenVelocity = targetable.velocity();
            sinceSeen = 0;
            trackEnded = false;
        }
    }

    void report(Vec from) {
        locate();
        alertPlace = from;
        sinceAlert = 0;
    }

    /** Returns its position by dead reckoning from where it was last seen. */
    Vec expected() {
        return seenAt.plus(seenVelocity.times(Math.min(sinceSeen, MAX_GUESS_SECONDS)));
    }

    private void locate() {
        position = targetable.position();
        sinceLocated = 0;
    }
}
