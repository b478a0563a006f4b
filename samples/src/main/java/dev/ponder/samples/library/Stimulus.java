package dev.ponder.samples.library;

import dev.ponder.samples.world.Vec;
import org.jspecify.annotations.Nullable;

/** A patron's memory of a noise or of the shelver: where and when it was last sensed. It is the object of a target. */
final class Stimulus {
    final double loudness;
    Vec position;
    /** The way that the shelver was facing. */
    Vec heading = Vec.ZERO;

    double time;
    /** The shelver while he is in sight, and otherwise null. */
    @Nullable
    Person inSight;

    Stimulus(Vec position, double time, double loudness) {
        this.position = position;
        this.time = time;
        this.loudness = loudness;
    }
}
