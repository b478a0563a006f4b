package dev.ponder.samples.drones;

import dev.ponder.samples.world.Vec;
import java.util.ArrayList;
import java.util.List;

/** A charging pad, which takes one drone at a time in the order that they came. */
final class Station {
    final Vec pad;
    final Vec outwards;
    final List<Drone> queue = new ArrayList<>();

    Station(Vec pad, Vec outwards) {
        this.pad = pad;
        this.outwards = outwards;
    }

    /** The queue runs off at a slant, to leave the drone on the pad a way out. */
    Vec place(int inQueue) {
        return pad.plus(outwards.times(0.6 * inQueue)).plus(outwards.right().times(0.9 * inQueue));
    }
}
