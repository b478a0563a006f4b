package dev.ponder.samples.library;

import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.Walker;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;

/** A book trolley that drives to where it is sent. It makes no decisions, so it is not an agent. */
final class Rover {
    /** How near someone must be to load or unload it, in metres. */
    static final double REACH = 1.1;

    private static final double SPEED = 2;

    final Walker walker;
    final Color colour;
    final List<Book> cargo = new ArrayList<>();

    private final PhysicsSpace space;
    private Vec destination;
    private boolean driving;

    Rover(PhysicsSpace space, Vec door, Color colour) {
        walker = space.addWalker(door, door.to(FloorPlan.HALL.centre()).unit());
        this.space = space;
        destination = door;
        this.colour = colour;
    }

    Vec position() {
        return walker.position();
    }

    Vec destination() {
        return destination;
    }

    boolean isDriving() {
        return driving;
    }

    void sendTo(Vec point) {
        walker.stop();
        destination = space.paths().nearestOpen(point);
        driving = true;
    }

    /** It keeps trying while a crowd is in its way. */
    void drive() {
        driving = driving && walker.walkTo(destination, SPEED, 0.4) != Walker.Progress.ARRIVED;
    }
}
