package dev.ponder.samples.drones;

import dev.ponder.samples.world.Vec;

/** A noisy doll that Patchman throws to draw drones away. */
final class Decoy implements Targetable {
    private static final int SHOTS = 36;

    /** It covers a whole yard, so that the design, and not the sensor, decides how far a drone comes for it. */
    private static final double HEARING_RANGE = 28;

    private final String id;
    private final Vec position;
    private int hits;

    Decoy(int number, Vec position) {
        id = "decoy-" + number;
        this.position = position;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String kind() {
        return "decoy";
    }

    @Override
    public Vec position() {
        return position;
    }

    @Override
    public Vec velocity() {
        return Vec.ZERO;
    }

    @Override
    public double hearingRange() {
        return HEARING_RANGE;
    }

    @Override
    public boolean isDead() {
        return hits >= SHOTS;
    }

    @Override
    public void takeShot() {
        hits++;
    }

    double shareLeft() {
        return 1 - (double) hits / SHOTS;
    }
}
