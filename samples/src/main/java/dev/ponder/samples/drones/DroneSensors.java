package dev.ponder.samples.drones;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Target;
import dev.ponder.samples.world.Actor;
import org.jspecify.annotations.Nullable;

/**
 * The drone world's sensors. They write each agent's inputs and targets (its blackboard) through one handle for each
 * input.
 */
final class DroneSensors {
    private static final double MEMORY_SECONDS = 20;

    private final Drones world;
    private final Handle<Double> energy;
    private final Handle<Double> damage;
    private final Handle<Double> stuckFor;
    private final Handle<Double> sinceTwirl;
    private final Handle<Boolean> atStation;
    private final Handle<Double> targetDistance;
    private final Handle<Boolean> targetVisible;
    private final Handle<Boolean> targetHeard;
    private final Handle<Double> targetSpeed;
    private final Handle<Double> targetSinceSeen;
    private final Handle<Boolean> targetTrackEnded;
    private final Handle<Double> targetSinceAlert;
    private final Handle<Double> health;
    private final Handle<Boolean> torn;
    private final Handle<Double> droneDistance;
    private final Handle<Double> chaserDistance;
    private final Handle<Boolean> shockReady;
    private final Handle<Boolean> playing;

    DroneSensors(Drones world, Brain<Actor> brain) {
        this.world = world;
        energy = brain.number("energy");
        damage = brain.number("damage");
        stuckFor = brain.number("stuckFor");
        sinceTwirl = brain.number("sinceTwirl");
        atStation = brain.flag("atStation");
        targetDistance = brain.number("target.distance");
        targetVisible = brain.flag("target.visible");
        targetHeard = brain.flag("target.heard");
        targetSpeed = brain.number("target.speed");
        targetSinceSeen = brain.number("target.sinceSeen");
        targetTrackEnded = brain.flag("target.trackEnded");
        targetSinceAlert = brain.number("target.sinceAlert");
        health = brain.number("health");
        torn = brain.flag("torn");
        droneDistance = brain.number("droneDistance");
        chaserDistance = brain.number("chaserDistance");
        shockReady = brain.flag("shockReady");
        playing = brain.flag("playing");
    }

    void update(Agent<Actor> agent, Drone self) {
        agent.set(energy, self.energy);
        agent.set(damage, self.damage);
        agent.set(stuckFor, self.stuckFor);
        agent.set(sinceTwirl, self.sinceTwirl);
        agent.set(atStation, self.atStation);
        for (Targetable targetable : world.targetables()) {
            watch(agent, self, targetable);
        }
    }

    void update(Agent<Actor> agent, Patchman self) {
        agent.set(health, self.health);
        agent.set(torn, self.isDead());
        agent.set(droneDistance, distance(self, world.nearestDrone(self.position())));
        agent.set(chaserDistance, distance(self, world.nearestChaser(self)));
        agent.set(shockReady, self.canShock());
        agent.set(playing, world.controls().isPlaying());
    }

    /** Returns the drone's target for Patchman or a decoy, and adds it if it is new. */
    static Target targetFor(Agent<Actor> agent, Targetable targetable) {
        Target known = agent.target(targetable.id());
        return known != null ? known : agent.addTarget(targetable.id(), targetable.kind(), new Contact(targetable));
    }

    private void watch(Agent<Actor> agent, Drone self, Targetable targetable) {
        boolean visible = self.sees(world.space().floor(), targetable.position());
        boolean heard = self.position().distance(targetable.position()) < targetable.hearingRange();
        Target target = (visible || heard) && !targetable.isDead()
                ? targetFor(agent, targetable)
                : agent.target(targetable.id());
        if (target == null) {
            return;
        }
        Contact contact = target.object(Contact.class);
        contact.update(visible, heard);
        target.set(targetDistance, self.position().distance(contact.position));
        target.set(targetVisible, visible);
        target.set(targetHeard, heard);
        target.set(targetSpeed, contact.seenSpeed());
        target.set(targetSinceSeen, contact.sinceSeen);
        target.set(targetTrackEnded, contact.trackEnded);
        target.set(targetSinceAlert, contact.sinceAlert);
        if (targetable.isDead() || contact.sinceLocated > MEMORY_SECONDS) {
            target.remove();
        }
    }

    private static double distance(Actor self, @Nullable Actor other) {
        return other == null ? Double.POSITIVE_INFINITY : self.position().distance(other.position());
    }
}
