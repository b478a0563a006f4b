package dev.ponder.samples.drones;

import dev.ponder.samples.world.Vec;

/** Anything that a drone can take for a target. */
interface Targetable {
    String id();

    /** Returns its option of the design's {@code target.kind}. */
    String kind();

    Vec position();

    Vec velocity();

    /** Returns the distance within which a drone can hear it now. */
    double hearingRange();

    boolean isDead();

    void takeShot();
}
