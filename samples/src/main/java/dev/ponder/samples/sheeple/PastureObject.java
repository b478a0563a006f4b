package dev.ponder.samples.sheeple;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A repeater, vending machine, fridge or crate. Each fills one square metre of a grid. */
final class PastureObject {
    static final int FULL_FRIDGE = 2;
    private static final double RESTOCK_SECONDS = 80;
    private static final int PLACES = 8;

    enum Kind {
        REPEATER(2),
        VENDING_MACHINE(1.15),
        FRIDGE(1.15),
        CRATE(1.15);

        /** The distance from its centre at which a Sheeple stands to use it. */
        final double range;

        Kind(double range) {
            this.range = range;
        }

        /** Returns the kind that a design's {@code args} name. */
        static Kind named(String name) {
            return Stream.of(values())
                    .filter(kind -> kind.toString().equalsIgnoreCase(name.strip()))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("there is no such thing as a \"" + name + "\""));
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** Its kind and its square, such as "fridge 2,2". */
    final String id;

    final Kind kind;
    final Box box;
    boolean removed;
    private double snacks = FULL_FRIDGE;
    private double openFor;

    PastureObject(Kind kind, Vec point) {
        this.kind = kind;
        box = squareAt(point);
        id = kind + " " + (int) box.left() + "," + (int) box.top();
    }

    static Box squareAt(Vec point) {
        return Box.at(Math.floor(point.x()), Math.floor(point.y()), 1, 1);
    }

    Vec centre() {
        return box.centre();
    }

    /** Returns the places round it to stand at. */
    List<Vec> places() {
        return IntStream.range(0, PLACES)
                .mapToObj(place ->
                        centre().plus(Vec.toward(2 * Math.PI * place / PLACES).times(kind.range)))
                .toList();
    }

    /** The margin lets a Sheeple that is pushed a little carry on. */
    boolean isUsableFrom(Vec point) {
        return !removed && point.distance(centre()) < kind.range + 0.7;
    }

    void tick() {
        snacks = Math.min(FULL_FRIDGE, snacks + PhysicsSpace.STEP / RESTOCK_SECONDS);
        openFor -= PhysicsSpace.STEP;
    }

    int snacks() {
        return (int) snacks;
    }

    boolean takeSnack() {
        boolean any = snacks >= 1;
        snacks -= any ? 1 : 0;
        return any;
    }

    void empty() {
        snacks = 0;
    }

    /** The door shuts by itself soon after the last call. */
    void holdOpen() {
        openFor = 0.8;
    }

    boolean isOpen() {
        return openFor > 0;
    }
}
