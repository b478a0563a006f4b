package dev.ponder.samples.sheeple;

import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.ViewCone;
import dev.ponder.samples.world.Walker;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One of the flock: its needs, what it owns and what it remembers. */
public final class Sheeple extends Actor {
    private static final double HUNGER_PER_SECOND = 0.7;
    private static final double TIRING_PER_SECOND = 0.25;
    private static final double BOREDOM_PER_SECOND = 0.9;

    private static final double SPEECH_SECONDS = 2;

    /** The animation that the window shows. */
    enum Pose {
        PLAIN,
        THINKING,
        WATCHING,
        CHEWING,
        ASLEEP,
        UPSET
    }

    double hunger;
    double energy;
    double boredom;
    int symbols;
    boolean hasFood;
    /** Whether the things that it knows of have changed since its agent was last told. */
    boolean targetsAreStale = true;

    Pose pose = Pose.PLAIN;

    /** The object that it is walking to or using. */
    @Nullable
    PastureObject object;

    /** The destination that FindPath last chose. */
    Vec place;

    private final Map<PastureObject, Double> ignoredUntil = new HashMap<>();
    private double age;
    private double walked;
    private String speech = "";
    private double speechEnds;

    Sheeple(Walker walker, double hunger, double energy, double boredom) {
        super(walker);
        this.hunger = hunger;
        this.energy = energy;
        this.boredom = boredom;
        place = walker.position();
    }

    /** Advances its needs by one step. */
    void tick() {
        age += PhysicsSpace.STEP;
        targetsAreStale |= ignoredUntil.values().removeIf(until -> until <= age);
        walked += walker().velocity().length() * PhysicsSpace.STEP;
        hunger = percent(hunger + HUNGER_PER_SECOND * PhysicsSpace.STEP);
        energy = percent(energy - TIRING_PER_SECOND * PhysicsSpace.STEP);
        boredom = percent(boredom + BOREDOM_PER_SECOND * PhysicsSpace.STEP);
    }

    /** Returns its walking speed, which falls with its energy. */
    double speed() {
        return 1.3 + 0.006 * energy;
    }

    /** Returns the object that it was walking to, once it is near enough to use it. */
    @Nullable
    PastureObject at() {
        return object != null && object.isUsableFrom(position()) ? object : null;
    }

    /** Leaves a thing out of its targets for a while, so that it picks another. */
    void ignore(PastureObject thing, double seconds) {
        ignoredUntil.put(thing, age + seconds);
        targetsAreStale = true;
        object = null;
    }

    boolean ignores(PastureObject thing) {
        return ignoredUntil.containsKey(thing);
    }

    void lookAround() {
        turnOnTheSpot(0.45);
    }

    void say(String words) {
        speech = words;
        speechEnds = age + SPEECH_SECONDS;
    }

    String speech() {
        return age < speechEnds ? speech : "";
    }

    @Override
    protected @Nullable ViewCone viewCone() {
        return null;
    }

    @Override
    protected Drawable sprite() {
        double stride = Math.sin(7 * walked) * Math.min(1, walker().velocity().length());
        return new SheepleSprite(pose, energy / 100, stride, hasFood, age);
    }
}
