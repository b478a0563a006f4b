package dev.ponder.samples.drones;

import dev.ponder.samples.world.Vec;

/** A squeaking doll. */
final class Decoy implements Targetable {
    private static final int SHOTS = 36;

    /** Right across a yard, so that how far a drone will come for it is up to the design, and shows in the ranking. */
    private static final double EARSHOT = 28;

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
    public double earshot() {
        return EARSHOT;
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
