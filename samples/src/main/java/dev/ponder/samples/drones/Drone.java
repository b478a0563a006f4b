package dev.ponder.samples.drones;

import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Floor;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.ViewCone;
import dev.ponder.samples.world.Walker;
import java.awt.Color;

/**
 * A drone's state: its battery, its timers, and the damage from a shock, which disables motors and sight for a while.
 */
final class Drone extends Actor {
    static final double CRUISE = 1.3;
    static final double RUSH = 2.4;

    private static final double SIGHT_RANGE = 7;
    private static final double SIGHT_WIDTH = 90;
    private static final double DRAIN_PER_SECOND = 0.9;
    private static final double REPAIR_PER_SECOND = 9;
    private static final double DISABLED_ABOVE_DAMAGE = 65;
    private static final double INTACT_BELOW_DAMAGE = 30;
    private static final double STANDSTILL = 0.25;

    final Pen pen;
    double energy;
    double damage;
    double stuckFor;
    double sinceTwirl;
    double sinceShot = Double.POSITIVE_INFINITY;
    double sinceAlert = Double.POSITIVE_INFINITY;
    int nextPost;
    boolean atStation;
    private final Color paint;
    private double age;

    Drone(Walker walker, Pen pen, Color paint) {
        super(walker);
        this.pen = pen;
        this.paint = paint;
    }

    static Drone of(Run<Actor> run) {
        return (Drone) run.self();
    }

    void tick() {
        age += PhysicsSpace.STEP;
        sinceTwirl += PhysicsSpace.STEP;
        sinceShot += PhysicsSpace.STEP;
        sinceAlert += PhysicsSpace.STEP;
        energy = Math.max(0, energy - DRAIN_PER_SECOND * PhysicsSpace.STEP);
        damage = Math.max(0, damage - REPAIR_PER_SECOND * PhysicsSpace.STEP);
        stuckFor = walker().isWalking() && walker().velocity().length() < STANDSTILL ? stuckFor + PhysicsSpace.STEP : 0;
    }

    /**
     * Flies at a speed that damage reduces. With a flat battery it still moves slowly, so that it can reach a station.
     */
    Walker.Progress flyTo(Vec destination, double speed, double within) {
        return walker().walkTo(destination, condition() * (energy > 0 ? speed : CRUISE / 2), within);
    }

    void spin(double radians) {
        walker().face(position().plus(Vec.toward(walker().facing().angle() + radians)));
    }

    boolean sees(Floor floor, Vec point) {
        return viewCone().sees(floor, position(), walker().facing(), point);
    }

    @Override
    protected ViewCone viewCone() {
        return new ViewCone(SIGHT_RANGE * Math.max(0.05, condition()), SIGHT_WIDTH);
    }

    @Override
    protected Drawable sprite() {
        return DroneSprites.drone(paint, age, condition(), sinceShot < 1);
    }

    private double condition() {
        return Math.max(
                0, Math.min(1, (DISABLED_ABOVE_DAMAGE - damage) / (DISABLED_ABOVE_DAMAGE - INTACT_BELOW_DAMAGE)));
    }
}
