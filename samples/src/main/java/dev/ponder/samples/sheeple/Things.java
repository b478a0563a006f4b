package dev.ponder.samples.sheeple;

import dev.ponder.samples.sheeple.Thing.Kind;
import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** All that stands in the pasture. It keeps the floor's obstacles in step. */
final class Things {
    /** The time it takes to work out paths grows with the cube of the number of things. */
    private static final int MOST = 120;

    private static final int SHEEPLE_PER_FIELD = 25;
    private static final Box FIELD = Box.at(0, 0, 19, 12);

    private final PhysicsSpace space;
    private final List<Thing> all = new ArrayList<>();

    /** Furnishes every field alike. One of its two fridges starts empty. */
    Things(PhysicsSpace space) {
        this.space = space;
        Box room = space.floor().room();
        for (double top = 0; top < room.bottom(); top += FIELD.height()) {
            for (double left = 0; left < room.right(); left += FIELD.width()) {
                Vec corner = new Vec(left, top);
                Thing raided = new Thing(Kind.FRIDGE, corner.plus(2, 2));
                raided.empty();
                all.add(raided);
                all.add(new Thing(Kind.FRIDGE, corner.plus(16, 9)));
                all.add(new Thing(Kind.REPEATER, corner.plus(8, 6)));
                all.add(new Thing(Kind.VENDING_MACHINE, corner.plus(15, 2)));
                for (Vec crate : List.of(new Vec(12, 3), new Vec(12, 4), new Vec(3, 8), new Vec(4, 8))) {
                    all.add(new Thing(Kind.CRATE, corner.plus(crate)));
                }
            }
        }
        rebuildFloor();
    }

    /** Returns a bare floor of enough fields for a flock. */
    static Floor floorFor(int flock) {
        double fields = Math.ceil((double) flock / SHEEPLE_PER_FIELD);
        double across = Math.ceil(Math.sqrt(fields));
        return new Floor(
                Box.at(0, 0, across * FIELD.width(), Math.ceil(fields / across) * FIELD.height()),
                List.of(),
                List.of());
    }

    List<Thing> all() {
        return all;
    }

    /** A Sheeple knows where everything is, but leaves out a fridge that it lately found empty. */
    Stream<Thing> knownTo(Sheeple sheeple, Kind kind) {
        return all.stream().filter(thing -> thing.kind == kind && !sheeple.remembersEmpty(thing));
    }

    boolean isFull() {
        return all.size() >= MOST;
    }

    /** Puts one in the square of each point, where that is free and inside the fence. */
    void place(Kind kind, List<Vec> points) {
        int before = all.size();
        for (Vec point : points) {
            Thing thing = new Thing(kind, point);
            if (!isFull()
                    && space.floor().room().contains(thing.centre())
                    && all.stream().noneMatch(other -> other.box.equals(thing.box))) {
                all.add(thing);
            }
        }
        if (all.size() > before) {
            rebuildFloor();
        }
    }

    void removeAt(Vec point) {
        Box square = Thing.squareAt(point);
        all.forEach(thing -> thing.removed = thing.box.equals(square));
        if (all.removeIf(thing -> thing.removed)) {
            rebuildFloor();
        }
    }

    private void rebuildFloor() {
        space.setFloor(new Floor(
                space.floor().room(), all.stream().map(thing -> thing.box).toList(), List.of()));
    }
}
