package dev.ponder.samples.drones;

import static java.util.Objects.requireNonNull;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Target;
import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.Format1Inputs;
import dev.ponder.samples.world.Vec;
import java.util.Optional;

/**
 * The drone world's sensors. They write each agent's inputs and targets (its blackboard) through one handle for each
 * input.
 */
final class DroneSensors {
    private static final double MEMORY_SECONDS = 20;

    private final Drones world;
    private final Format1Inputs format1;
    private final Handle<Double> energy;
    private final Handle<Double> damage;
    private final Handle<Double> stuckFor;
    private final Handle<Double> sinceTwirl;
    private final Handle<Boolean> atStation;
    private final Optional<Handle<double[]>> position;
    private final Optional<Handle<double[]>> targetPosition;
    private final Optional<Handle<double[]>> targetVelocity;
    private final Handle<Boolean> targetVisible;
    private final Handle<Boolean> targetHeard;

    private final Handle<Double> targetSinceSeen;
    private final Handle<Boolean> targetTrackEnded;
    private final Handle<Double> targetSinceAlert;
    private final Handle<Double> health;
    private final Handle<Boolean> torn;
    private final Optional<Handle<Boolean>> targetChasing;
    private final Handle<Boolean> shockReady;
    private final Handle<Boolean> playing;

    DroneSensors(Drones world, Brain<Actor> brain) {
        this.world = world;
        format1 = Format1Inputs.ofDrones(brain);
        energy = brain.number("energy");
        damage = brain.number("damage");
        stuckFor = brain.number("stuckFor");
        sinceTwirl = brain.number("sinceTwirl");
        atStation = brain.flag("atStation");
        position = format1.newer(() -> brain.vector("position", 2));
        targetPosition = format1.newer(() -> brain.vector("target.position", 2));
        targetVelocity = format1.newer(() -> brain.vector("target.velocity", 2));
        targetVisible = brain.flag("target.visible");
        targetHeard = brain.flag("target.heard");

        targetSinceSeen = brain.number("target.sinceSeen");
        targetTrackEnded = brain.flag("target.trackEnded");
        targetSinceAlert = brain.number("target.sinceAlert");
        health = brain.number("health");
        torn = brain.flag("torn");
        targetChasing = format1.newer(() -> brain.flag("target.chasing"));
        shockReady = brain.flag("shockReady");
        playing = brain.flag("playing");
    }

    void update(Agent<Actor> agent, Drone self) {
        agent.set(energy, self.energy);
        agent.set(damage, self.damage);
        agent.set(stuckFor, self.stuckFor);
        agent.set(sinceTwirl, self.sinceTwirl);
        agent.set(atStation, self.atStation);
        position.ifPresent(
                input -> agent.set(input, self.position().x(), self.position().y()));
        for (Targetable targetable : world.targetables()) {
            watch(agent, self, targetable);
        }
    }

    void update(Agent<Actor> agent, Patchman self) {
        agent.set(health, self.health);
        agent.set(torn, self.isDead());

        agent.set(shockReady, self.canShock());
        agent.set(playing, world.controls().isPlaying());
        position.ifPresent(
                input -> agent.set(input, self.position().x(), self.position().y()));
        for (Target drone : agent.targets()) {
            Vec at = drone.object(Drone.class).position();
            targetPosition.ifPresent(input -> drone.set(input, at.x(), at.y()));
            targetChasing.ifPresent(input -> drone.set(input, isChasing(drone, self)));
        }
        format1.updatePatchman(agent, drone -> isChasing(drone, self));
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
        targetPosition.ifPresent(input -> target.set(input, contact.position.x(), contact.position.y()));
        targetVelocity.ifPresent(input -> target.set(input, contact.seenVelocity.x(), contact.seenVelocity.y()));
        target.set(targetVisible, visible);
        target.set(targetHeard, heard);

        target.set(targetSinceSeen, contact.sinceSeen);
        target.set(targetTrackEnded, contact.trackEnded);
        target.set(targetSinceAlert, contact.sinceAlert);
        format1.updateContact(self, target, contact.position, contact.seenVelocity, visible);
        if (targetable.isDead() || contact.sinceLocated > MEMORY_SECONDS) {
            target.remove();
        }
    }

    private boolean isChasing(Target drone, Patchman patchman) {
        Target aim = requireNonNull(world.brain().agent(drone.id())).currentTarget();
        return aim != null && aim.id().equals(patchman.id());
    }
}
