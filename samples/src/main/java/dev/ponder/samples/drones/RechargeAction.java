package dev.ponder.samples.drones;

import static java.util.Objects.requireNonNull;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Actor;
import org.jspecify.annotations.Nullable;

/** An action that queues at a station and stays on its pad until the battery is full. */
final class RechargeAction implements Action<Actor> {
    private static final double ON_THE_PAD = 0.45;

    private @Nullable Station station;

    @Override
    public void start(Run<Actor> run) {
        Drone self = Drone.of(run);
        station = self.pen.stationFor(self);
        station.queue.add(self);
        self.atStation = true;
    }

    @Override
    public Outcome step(Run<Actor> run) {
        Drone self = Drone.of(run);
        Station at = requireNonNull(station);
        int ahead = at.queue.indexOf(self);
        self.flyTo(at.place(ahead), Drone.CRUISE, ahead == 0 ? 0.15 : 0.5);
        if (ahead > 0) {
            self.setActivity("waiting its turn");
        } else if (self.position().distance(at.pad) > ON_THE_PAD) {
            self.setActivity("docking");
        } else {
            self.setActivity("recharging");
            self.walker().face(at.pad.plus(at.outwards));
            self.energy = Math.min(100, self.energy + self.pen.chargePerSecond() * run.dt());
        }
        return self.energy < 100 ? Outcome.RUNNING : Outcome.SUCCESS;
    }

    @Override
    public void stop(Run<Actor> run, Outcome outcome) {
        Drone self = Drone.of(run);
        requireNonNull(station).queue.remove(self);
        self.atStation = false;
        self.walker().stop();
    }
}
