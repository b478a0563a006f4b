package dev.ponder.samples.drones;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.Vec;

/** Patchman's actions. The design chooses between them. */
final class PatchmanActions {
    private final Drones world;

    private PatchmanActions(Drones world) {
        this.world = world;
    }

    static void register(Drones world) {
        PatchmanActions actions = new PatchmanActions(world);
        world.brain()
                .action("GoToPen", (MovingAction) actions::goToPen)
                .action("Wake", actions::wake)
                .actionPerRun("Flee", world.saved(() -> actions.new Flee()))
                .action("Lurk", PatchmanActions::lurk)
                .action("Decoy", actions::throwDecoy)
                .action("Shock", (MovingAction) actions::shock)
                .action("Player", (MovingAction) actions::followPlayer);
    }

    private Outcome goToPen(Run<Actor> run) {
        Actor self = run.self();
        Vec fence = world.nearestPen(self.position()).yard.pen().clamp(self.position());
        self.setActivity("sneaking to the pen");
        return MovingAction.outcome(run, self.walker().walkTo(fence, Patchman.SNEAK, 0.6));
    }

    private Outcome wake(Run<Actor> run) {
        Pen pen = world.nearestPen(run.self().position());
        run.self().setActivity("rattling the fence");
        run.self().walker().face(pen.yard.pen().centre());
        if (run.elapsed() < run.arg("seconds", 1)) {
            return Outcome.RUNNING;
        }
        return world.wakeSheeple(run.self().position()) ? Outcome.SUCCESS : run.fail("nobody else will wake");
    }

    private static Outcome lurk(Run<Actor> run) {
        run.self().setActivity("keeping still");
        return Outcome.RUNNING;
    }

    /** Throws it where the nearest drone will hear it, and be drawn away from both him and the pen. */
    private Outcome throwDecoy(Run<Actor> run) {
        Actor self = run.self();
        Vec drone =
                requireNonNullElse(world.nearestDrone(self.position()), self).position();
        self.setActivity("throwing a decoy");
        self.walker().face(drone);
        if (run.elapsed() < run.arg("seconds", 0.5)) {
            return Outcome.RUNNING;
        }
        Vec pen = world.nearestPen(self.position()).yard.pen().centre();
        world.dropDecoy(
                world.bestPlaceNear(drone, 5, place -> Math.min(place.distance(self.position()), place.distance(pen))));
        return Outcome.SUCCESS;
    }

    private Outcome shock(Run<Actor> run) {
        Patchman self = Patchman.of(run);
        Drone drone = world.nearestDrone(self.position());
        if (drone == null) {
            return run.fail("there is no drone to shock");
        }
        self.setActivity("charging at a drone");
        if (self.position().distance(drone.position()) > Patchman.SHOCK_REACH - 0.8) {
            return MovingAction.outcome(run, self.walker().walkTo(drone.position(), Patchman.RUN, 0));
        }
        world.shock(self);
        return Outcome.SUCCESS;
    }

    private Outcome followPlayer(Run<Actor> run) {
        Patchman self = Patchman.of(run);
        Vec steering = world.controls().steering();
        self.setActivity(self.isDead() ? "in tatters" : "yours to steer");
        self.walker().stop();
        if (steering.length() > 0) {
            self.walker().walkTo(self.position().plus(steering.times(0.7)), Patchman.RUN, 0);
        }
        return Outcome.RUNNING;
    }

    /** Samples a few nearby places and runs to the safest: far from the nearest drone, and behind cover. */
    private final class Flee implements MovingAction {
        private static final double ALIGNMENT_BONUS_METRES = 5;
        private static final double COVER_BONUS_METRES = 6;

        private Vec refuge = Vec.ZERO;

        @Override
        public void start(Run<Actor> run) {
            Actor self = run.self();
            Vec danger = requireNonNullElse(world.nearestDrone(self.position()), self)
                    .position();
            refuge = world.bestPlaceNear(self.position(), 11, place -> safety(place, self.position(), danger));
        }

        private double safety(Vec place, Vec here, Vec danger) {
            return place.distance(danger)
                    + ALIGNMENT_BONUS_METRES * world.space().paths().fleeAlignment(here, place, danger)
                    + (world.space().floor().hasLineOfSight(danger, place) ? 0 : COVER_BONUS_METRES);
        }

        @Override
        public Outcome step(Run<Actor> run) {
            Patchman self = Patchman.of(run);
            self.setActivity(self.isDead() ? "in tatters" : "running for cover");
            return MovingAction.outcome(
                    run, self.walker().walkTo(refuge, self.isDead() ? Patchman.SNEAK : Patchman.RUN, 0.4));
        }
    }
}
