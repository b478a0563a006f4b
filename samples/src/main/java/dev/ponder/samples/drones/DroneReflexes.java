package dev.ponder.samples.drones;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Target;
import dev.ponder.samples.world.Actor;
import java.util.List;

/** What takes no goal: whatever the design has a drone doing, it fires at its target on sight and tells the others. */
final class DroneReflexes {
    private static final double RELOAD_SECONDS = 0.45;
    private static final double SECONDS_BETWEEN_ALERTS = 3;
    private static final double RADIO_RANGE = 16;

    private final List<Agent<Actor>> drones;
    private final Flashes flashes;

    DroneReflexes(List<Agent<Actor>> drones, Flashes flashes) {
        this.drones = drones;
        this.flashes = flashes;
    }

    void react(Agent<Actor> agent) {
        Drone drone = (Drone) agent.self();
        Target target = agent.currentTarget();
        if (target == null || !target.object(Contact.class).visible) {
            return;
        }
        Targetable quarry = target.object(Contact.class).quarry;
        if (drone.sinceShot >= RELOAD_SECONDS) {
            drone.sinceShot = 0;
            quarry.takeShot();
            flashes.shot(drone.position(), quarry.position());
        }
        if (drone.sinceAlert >= SECONDS_BETWEEN_ALERTS) {
            alert(drone, quarry);
        }
    }

    private void alert(Drone drone, Targetable quarry) {
        drone.sinceAlert = 0;
        flashes.alert(drone.position());
        for (Agent<Actor> other : drones) {
            if (other.self() != drone && other.self().position().distance(drone.position()) <= RADIO_RANGE) {
                DroneSensors.targetFor(other, quarry).object(Contact.class).report(drone.position());
            }
        }
    }
}
