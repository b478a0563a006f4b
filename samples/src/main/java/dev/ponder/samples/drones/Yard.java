package dev.ponder.samples.drones;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.Vec;
import java.util.List;
import java.util.stream.IntStream;

/** The ground plan of one pen and the crates round it. A crowd gets several yards, side by side. */
record Yard(Vec corner) {
    private static final double WIDTH = 24;
    private static final double HEIGHT = 15;
    private static final int MAX_DRONES = 24;
    private static final List<Box> CRATES = List.of(
            Box.at(3.2, 2.4, 1.4, 3.6),
            Box.at(2.6, 10.2, 3.4, 1.4),
            Box.at(9.5, 1.4, 4, 1.1),
            Box.at(10.5, 12.5, 4, 1.1),
            Box.at(19.4, 9, 1.4, 3.6),
            Box.at(18, 3.4, 3.4, 1.4));

    static List<Yard> enoughFor(int drones) {
        int side = (int) Math.ceil(Math.sqrt((double) drones / MAX_DRONES));
        return IntStream.range(0, side * side)
                .mapToObj(i -> new Yard(new Vec(WIDTH * (i % side), HEIGHT * Math.floorDiv(i, side))))
                .toList();
    }

    static Floor floor(List<Yard> yards) {
        Vec last = yards.get(yards.size() - 1).corner;
        return new Floor(
                new Box(0, 0, last.x() + WIDTH, last.y() + HEIGHT),
                yards.stream()
                        .flatMap(yard -> CRATES.stream().map(crate -> crate.moved(yard.corner)))
                        .toList(),
                yards.stream().map(Yard::pen).toList());
    }

    Box pen() {
        return Box.at(10, 6.1, 4, 2.8).moved(corner);
    }

    /** Returns the waypoints of the patrol route, in order. */
    List<Vec> posts() {
        return List.of(corner.plus(7.5, 4), corner.plus(16.5, 4), corner.plus(16.5, 11), corner.plus(7.5, 11));
    }
}
