package dev.ponder.samples.library;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Where the furniture stands. One hall is laid out here, and it is repeated across and down for a larger crowd. */
final class FloorPlan {
    /** The first hall, where the shelver works. */
    static final Box HALL = Box.at(0, 0, 22, 14);

    private static final double AGENTS_PER_HALL = 50;
    private static final List<Box> SHELVES = List.of(
            Box.at(1.5, 0, 7.4, 0.45),
            Box.at(16.3, 0, 4.2, 0.45),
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
            Box.at(1.5, 13.55, 7.4, 0.45),
            Box.at(16.3, 13.55, 4.2, 0.45));
    private static final List<Area> DESKS = List.of(
            new Area("the north desk", Box.at(11.1, 2.5, 3, 1.2), new Vec(10.2, 3.1)),
            new Area("the middle desk", Box.at(11.1, 6.4, 3, 1.2), new Vec(10.2, 7)),
            new Area("the south desk", Box.at(11.1, 10.3, 3, 1.2), new Vec(10.2, 10.9)));
    private static final List<Box> PLANTS = List.of(
            Box.at(0.2, 0.2, 0.7, 0.7),
            Box.at(21.1, 0.2, 0.7, 0.7),
            Box.at(0.2, 13.1, 0.7, 0.7),
            Box.at(21.1, 13.1, 0.7, 0.7));
    private static final List<Area> SECTIONS = List.of(
            new Area("Fiction", new Box(1.1, 0.1, 9.3, 6.7), new Vec(5.2, 1.4)),
            new Area("History", new Box(1.1, 7.3, 9.3, 13.9), new Vec(5.2, 12.6)),
            new Area("Science", new Box(15.9, 0.1, 20.9, 6.7), new Vec(18.5, 4.15)),
            new Area("Poetry", new Box(15.9, 7.3, 20.9, 13.9), new Vec(18.5, 9.85)));

    final Floor floor;
    final List<Box> desks;
    final List<Box> plants;
    final List<Box> rugs;
    /** The mats inside the doors. */
    final List<Box> doors;

    final List<Area> sections;
    final List<Spot> seats;
    final List<Spot> shelfFronts;

    private final List<Vec> halls = new ArrayList<>();

    /**
     * A place by a piece of furniture.
     *
     * @param stand where a character stands or sits
     * @param reach where its hands are, on the furniture
     */
    record Spot(Vec stand, Vec reach) {}

    /** @param site a good place to park the rover */
    record Area(String name, Box box, Vec site) {}

    FloorPlan(int agents) {
        int across = (int) Math.ceil(Math.sqrt(agents / AGENTS_PER_HALL));
        for (int hall = 0; hall < across * across; hall++) {
            halls.add(new Vec(hall % across * HALL.width(), Math.floorDiv(hall, across) * HALL.height()));
        }
        Box room = Box.at(0, 0, across * HALL.width(), across * HALL.height());
        desks = inEachHall(DESKS.stream().map(Area::box).toList(), Box::moved);
        plants = inEachHall(PLANTS, Box::moved);
        rugs = inEachHall(List.of(new Box(9.9, 1.1, 15.3, 12.9)), Box::moved);
        doors = inEachHall(List.of(Box.at(11.7, 0, 1.8, 0.8), Box.at(11.7, 13.2, 1.8, 0.8)), Box::moved).stream()
                .filter(mat -> !room.grown(-1).contains(mat.centre()))
                .toList();
        sections = inEachHall(
                SECTIONS,
                (area, by) ->
                        new Area(area.name(), area.box().moved(by), area.site().plus(by)));
        seats = along(DESKS.stream().map(Area::box).toList(), 1.5);
        shelfFronts = along(SHELVES, 1.1);
        floor = new Floor(
                room,
                inEachHall(SHELVES, Box::moved),
                Stream.concat(desks.stream(), plants.stream()).toList());
    }

    /** Returns the places where a job can be: the first hall's sections, and the floor round each of its desks. */
    static List<Area> jobAreas() {
        return Stream.concat(
                        SECTIONS.stream(),
                        DESKS.stream()
                                .map(desk -> new Area(desk.name(), desk.box().grown(1), desk.site())))
                .toList();
    }

    Vec doorNearest(Vec point) {
        return point.nearest(doors.stream(), Box::centre).orElseThrow().centre();
    }

    private <T> List<T> inEachHall(List<T> things, BiFunction<T, Vec, T> move) {
        return halls.stream()
                .flatMap(hall -> things.stream().map(thing -> move.apply(thing, hall)))
                .toList();
    }

    /** Returns the places along each side of each piece, from left to right for someone who faces it. */
    private List<Spot> along(List<Box> furniture, double spacing) {
        List<Spot> spots = new ArrayList<>();
        for (Box box : furniture) {
            Vec across = box.width() > box.height() ? new Vec(0, 1) : new Vec(1, 0);
            double length = Math.max(box.width(), box.height());
            double edge = Math.min(box.width(), box.height()) / 2;
            int count = (int) (length / spacing);
            for (Vec in : List.of(across, across.times(-1))) {
                for (int i = 0; i < count; i++) {
                    Vec middle = box.centre().plus(in.right().times(length * ((i + 0.5) / count - 0.5)));
                    spots.add(new Spot(middle.plus(in.times(-edge - 0.45)), middle.plus(in.times(0.26 - edge))));
                }
            }
        }
        spots.removeIf(spot -> !HALL.contains(spot.stand()));
        return inEachHall(
                spots,
                (spot, by) -> new Spot(spot.stand().plus(by), spot.reach().plus(by)));
    }
}
