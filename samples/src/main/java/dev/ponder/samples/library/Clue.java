package dev.ponder.samples.library;

import dev.ponder.samples.world.Vec;
import org.jspecify.annotations.Nullable;

/** What one patron knows of a noise or of the shelver: where and when it was last heard or seen. */
final class Clue {
    final double loudness;
    Vec position;
    /** The way that the shelver was facing. */
    Vec heading = Vec.ZERO;

    double time;
    /** Who is there, for as long as he is in sight. */
    @Nullable
    Person inSight;

    Clue(Vec position, double time, double loudness) {
        this.position = position;
        this.time = time;
        this.loudness = loudness;
    }
}
