package dev.ponder.samples.library;

import dev.ponder.samples.library.FloorPlan.Spot;
import dev.ponder.samples.world.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Seat reservations. A seat is reserved as soon as someone starts walking to it. */
final class Seating {
    private final List<Spot> free;
    private final Map<Person, Spot> taken = new HashMap<>();

    Seating(List<Spot> seats) {
        free = new ArrayList<>(seats);
    }

    /** Returns the person's own seat, or else the nearest free one in an area, or null if there is none. */
    @Nullable
    Spot nearestFor(Person person, Box area) {
        Spot own = taken.get(person);
        return own != null
                ? own
                : person.position()
                        .nearest(free.stream().filter(seat -> area.contains(seat.reach())), Spot::stand)
                        .orElse(null);
    }

    @Nullable
    Spot take(Person person, Box area) {
        Spot seat = nearestFor(person, area);
        if (seat != null) {
            free.remove(seat);
            taken.put(person, seat);
        }
        return seat;
    }

    void leave(Person person) {
        Spot seat = taken.remove(person);
        if (seat != null) {
            free.add(seat);
        }
    }
}
