package dev.ponder.samples.drones;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Target;
import dev.ponder.samples.world.Actor;
import java.util.List;

/** Behaviour outside the design: whatever its goal, a drone shoots at its target on sight and alerts the others. */
final class DroneReflexes {
    private static final double RELOAD_SECONDS = 0.45;
    private static final double SECONDS_BETWEEN_ALERTS = 3;
    private static final double RADIO_RANGE = 16;

    private final List<Agent<Actor>> drones;
    private final VisualEffects visualEffects;

    DroneReflexes(List<Agent<Actor>> drones, VisualEffects visualEffects) {
        this.drones = drones;
        this.visualEffects = visualEffects;
    }

    void react(Agent<Actor> agent) {
        Drone drone = (Drone) agent.self();
        Target target = agent.currentTarget();
        if (target == null || !target.object(Contact.class).visible) {
            return;
        }
        Targetable targetable = target.object(Contact.class).targetable;
        if (drone.sinceShot >= RELOAD_SECONDS) {
            drone.sinceShot = 0;
            targetable.takeShot();
            visualEffects.shot(drone.position(), targetable.position());
        }
        if (drone.sinceAlert >= SECONDS_BETWEEN_ALERTS) {
            alert(drone, targetable);
        }
    }

    private void alert(Drone drone, Targetable targetable) {
        drone.sinceAlert = 0;
        visualEffects.alert(drone.position());
        for (Agent<Actor> other : drones) {
            if (other.self() != drone && other.self().position().distance(drone.position()) <= RADIO_RANGE) {
                DroneSensors.targetFor(other, targetable).object(Contact.class).report(drone.position());
            }
        }
    }
}
