package dev.ponder.samples.world;

import java.util.List;
import java.util.stream.Stream;

/**
 * A room and what stands in it. Nobody walks through an obstacle.
 *
 * @param tall obstacles that block sight too, such as shelves
 * @param low obstacles that can be seen over, such as desks
 */
public record Floor(Box room, List<Box> tall, List<Box> low) {
    public Floor {
        tall = List.copyOf(tall);
        low = List.copyOf(low);
    }

    public boolean hasLineOfSight(Vec from, Vec to) {
        return visibleShare(from, to) == 1;
    }

    /** Returns where a look from one point towards another ends: there, or at the first thing in the way. */
    Vec endOfSight(Vec from, Vec to) {
        return from.plus(from.to(to).times(visibleShare(from, to)));
    }

    List<Box> obstacles() {
        return Stream.concat(tall.stream(), low.stream()).toList();
    }

    private double visibleShare(Vec from, Vec to) {
        double share = 1;
        for (Box box : tall) {
            share = Math.min(share, box.shareBefore(from, to));
        }
        return share;
    }
}
