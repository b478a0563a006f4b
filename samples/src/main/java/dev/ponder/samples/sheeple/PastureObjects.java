package dev.ponder.samples.sheeple;

import dev.ponder.samples.sheeple.PastureObject.Kind;
import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The objects in the pasture. Adding or removing one updates the floor's obstacles. */
final class PastureObjects {
    /** Precomputing paths takes time cubic in the number of objects. */
    private static final int MAX_OBJECTS = 120;

    private static final int SHEEPLE_PER_FIELD = 25;
    private static final Box FIELD = Box.at(0, 0, 19, 12);

    private final PhysicsSpace space;
    private final Runnable onChange;
    private final List<PastureObject> all = new ArrayList<>();

    /** Gives every field the same objects. One of its two fridges starts empty. */
    PastureObjects(PhysicsSpace space, Runnable onChange) {
        this.space = space;
        this.onChange = onChange;
        Box room = space.floor().room();
        for (double top = 0; top < room.bottom(); top += FIELD.height()) {
            for (double left = 0; left < room.right(); left += FIELD.width()) {
                Vec corner = new Vec(left, top);
                PastureObject raided = new PastureObject(Kind.FRIDGE, corner.plus(2, 2));
                raided.empty();
                all.add(raided);
                all.add(new PastureObject(Kind.FRIDGE, corner.plus(16, 9)));
                all.add(new PastureObject(Kind.REPEATER, corner.plus(8, 6)));
                all.add(new PastureObject(Kind.VENDING_MACHINE, corner.plus(15, 2)));
                for (Vec crate : List.of(new Vec(12, 3), new Vec(12, 4), new Vec(3, 8), new Vec(4, 8))) {
                    all.add(new PastureObject(Kind.CRATE, corner.plus(crate)));
                }
            }
        }
        afterChange();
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

    List<PastureObject> all() {
        return all;
    }

    /** A Sheeple knows where everything is, but leaves out what it lately found empty or out of reach. */
    Stream<PastureObject> knownTo(Sheeple sheeple, Kind kind) {
        return all.stream().filter(object -> object.kind == kind && !sheeple.ignores(object));
    }

    boolean isFull() {
        return all.size() >= MAX_OBJECTS;
    }

    /** Puts one in the square of each point, where that is free and inside the fence. */
    void place(Kind kind, List<Vec> points) {
        int before = all.size();
        for (Vec point : points) {
            PastureObject object = new PastureObject(kind, point);
            if (!isFull()
                    && space.floor().room().contains(object.centre())
                    && all.stream().noneMatch(other -> other.box.equals(object.box))) {
                all.add(object);
            }
        }
        if (all.size() > before) {
            afterChange();
        }
    }

    void removeAt(Vec point) {
        Box square = PastureObject.squareAt(point);
        all.forEach(object -> object.removed = object.box.equals(square));
        if (all.removeIf(object -> object.removed)) {
            afterChange();
        }
    }

    private void afterChange() {
        space.setFloor(new Floor(
                space.floor().room(), all.stream().map(object -> object.box).toList(), List.of()));
        onChange.run();
    }
}
