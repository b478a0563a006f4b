package dev.ponder.samples.drones;

import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.ViewCone;
import dev.ponder.samples.world.Walker;
import org.jspecify.annotations.Nullable;

/** The intruder. At zero health he counts as dead until he has healed fully. */
final class Patchman extends Actor implements Targetable {
    static final double SNEAK = 2;
    static final double RUN = 3.5;
    static final double SHOCK_REACH = 2.6;

    private static final double SHOT_DAMAGE = 4;
    private static final double HEALING_PER_SECOND = 9;
    private static final double HEAL_DELAY_SECONDS = 3;
    private static final double SHOCK_RELOAD = 4;
    private static final double FOOTSTEP_RANGE = 3;

    double health = 100;
    int timesTorn;
    private boolean torn;
    private double sinceShot;
    private double sinceShock = SHOCK_RELOAD;
    private double walked;

    Patchman(Walker walker) {
        super(walker);
    }

    static Patchman of(Run<Actor> run) {
        return (Patchman) run.self();
    }

    @Override
    public String id() {
        return "patchman";
    }

    @Override
    public String kind() {
        return "patchman";
    }

    @Override
    public Vec velocity() {
        return walker().velocity();
    }

    @Override
    public double hearingRange() {
        return velocity().length() > (SNEAK + RUN) / 2 ? FOOTSTEP_RANGE : 0;
    }

    @Override
    public boolean isDead() {
        return torn;
    }

    @Override
    public void takeShot() {
        sinceShot = 0;
        health = Math.max(0, health - SHOT_DAMAGE);
        if (health == 0 && !torn) {
            torn = true;
            timesTorn++;
        }
    }

    void tick() {
        sinceShot += PhysicsSpace.STEP;
        sinceShock += PhysicsSpace.STEP;
        walked += velocity().length() * PhysicsSpace.STEP;
        if (torn || sinceShot > HEAL_DELAY_SECONDS) {
            health = Math.min(100, health + HEALING_PER_SECOND * PhysicsSpace.STEP);
        }
        torn &= health < 100;
    }

    boolean canShock() {
        return !torn && sinceShock >= SHOCK_RELOAD;
    }

    void discharge() {
        sinceShock = 0;
    }

    @Override
    protected @Nullable ViewCone viewCone() {
        return null;
    }

    @Override
    protected Drawable sprite() {
        return DroneSprites.patchman(
                Math.sin(5 * walked) * Math.min(1, velocity().length()), torn);
    }
}
