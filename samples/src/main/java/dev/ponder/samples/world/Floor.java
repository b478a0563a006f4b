package dev.ponder.samples.world;

import java.util.List;
import java.util.stream.Stream;

/**
 * The level geometry: a room and its obstacles.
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
        return visibleFraction(from, to) == 1;
    }

    /** Returns the end of a line of sight: the far point, or the first tall obstacle before it. */
    Vec sightEnd(Vec from, Vec to) {
        return from.plus(from.to(to).times(visibleFraction(from, to)));
    }

    List<Box> obstacles() {
        return Stream.concat(tall.stream(), low.stream()).toList();
    }

    private double visibleFraction(Vec from, Vec to) {
        double share = 1;
        for (Box box : tall) {
            share = Math.min(share, box.raycast(from, to));
        }
        return share;
    }
}
