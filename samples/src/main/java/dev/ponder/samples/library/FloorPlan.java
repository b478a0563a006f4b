package dev.ponder.samples.library;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Where the library's furniture stands. Seats and places to browse follow from it. */
final class FloorPlan {
    static final Box ROOM = Box.at(0, 0, 22, 14);
    static final List<Box> SHELVES = List.of(
            Box.at(2, 2.3, 0.8, 3.7),
            Box.at(4.8, 2.3, 0.8, 3.7),
            Box.at(7.6, 2.3, 0.8, 3.7),
            Box.at(2, 8, 0.8, 3.7),
            Box.at(4.8, 8, 0.8, 3.7),
            Box.at(7.6, 8, 0.8, 3.7),
            Box.at(16.8, 2.3, 3.4, 0.8),
            Box.at(16.8, 5.2, 3.4, 0.8),
            Box.at(16.8, 8, 3.4, 0.8),
            Box.at(16.8, 10.9, 3.4, 0.8),
            Box.at(1.5, 0, 7.4, 0.45),
            Box.at(1.5, 13.55, 7.4, 0.45),
            Box.at(16.3, 0, 4.2, 0.45),
            Box.at(16.3, 13.55, 4.2, 0.45));
    static final List<Box> DESKS =
            List.of(Box.at(11.1, 2.5, 3, 1.2), Box.at(11.1, 6.4, 3, 1.2), Box.at(11.1, 10.3, 3, 1.2));
    static final List<Box> PLANTS = List.of(
            Box.at(0.2, 0.2, 0.7, 0.7),
            Box.at(21.1, 0.2, 0.7, 0.7),
            Box.at(0.2, 13.1, 0.7, 0.7),
            Box.at(21.1, 13.1, 0.7, 0.7));
    static final Floor FLOOR = new Floor(
            ROOM, SHELVES, Stream.concat(DESKS.stream(), PLANTS.stream()).toList());
    static final List<Spot> SEATS = along(DESKS, 1.5);
    static final List<Spot> SHELF_FRONTS = along(SHELVES, 1.1);

    /**
     * A place by a piece of furniture.
     *
     * @param stand where a character stands or sits
     * @param reach where its hands are, on the furniture
     */
    record Spot(Vec stand, Vec reach) {}

    private FloorPlan() {}

    private static List<Spot> along(List<Box> furniture, double spacing) {
        List<Spot> spots = new ArrayList<>();
        for (Box box : furniture) {
            Vec lengthwise = box.width() > box.height() ? new Vec(1, 0) : new Vec(0, 1);
            double length = Math.max(box.width(), box.height());
            double edge = Math.min(box.width(), box.height()) / 2;
            int count = (int) (length / spacing);
            for (int i = 0; i < count; i++) {
                Vec middle = box.centre().plus(lengthwise.times(length * ((i + 0.5) / count - 0.5)));
                for (Vec out : List.of(lengthwise.right(), lengthwise.right().times(-1))) {
                    spots.add(new Spot(middle.plus(out.times(edge + 0.45)), middle.plus(out.times(edge - 0.26))));
                }
            }
        }
        return spots.stream().filter(spot -> ROOM.contains(spot.stand())).toList();
    }
}
