package dev.ponder.samples.drones;

import dev.ponder.samples.world.Vec;

/** Anything that a drone can take for a target. */
interface Targetable {
    String id();

    /** Returns its option of the design's {@code target.kind}. */
    String kind();

    Vec position();

    Vec velocity();

    /** Returns how far it can be heard just now. Within that, it is a point of interest even to a drone that cannot see it. */
    double earshot();

    boolean isDead();

    void takeShot();
}
