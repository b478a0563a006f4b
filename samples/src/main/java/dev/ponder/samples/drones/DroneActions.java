package dev.ponder.samples.drones;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.Walker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The drones' actions. The design chooses between them, so none refers to another. */
final class DroneActions {
    /** A drone that has stopped to shoot lets its target get this much farther before it follows, or it would stutter. */
    private static final double SLACK = 0.8;

    private final Drones world;

    private DroneActions(Drones world) {
        this.world = world;
    }

    static void register(Drones world) {
        DroneActions actions = new DroneActions(world);
        world.brain()
                .action("Pursuit", (MovingAction) actions::pursue)
                .action("Patrol", (MovingAction) DroneActions::patrol)
                .action("Track", (MovingAction) DroneActions::track)
                .actionPerRun("Hunt", world.saved(() -> actions.new Hunt()))
                .action("GoToAlert", (MovingAction) DroneActions::goToAlert)
                .action("LookAround", DroneActions::lookAround)
                .action("GoToStation", (MovingAction) DroneActions::goToStation)
                .actionPerRun("Recharge", world.saved(RechargeAction::new))
                .action("Twirl", DroneActions::twirl)
                .actionPerRun("Random", world.saved(() -> actions.new Unstick()));
    }

    private Outcome pursue(Run<Actor> run) {
        Drone self = Drone.of(run);
        Contact contact = run.target(Contact.class);
        double range = run.arg("range", 3) + (self.walker().isWalking() ? 0 : SLACK);
        if (self.position().distance(contact.position) <= range
                && world.space().floor().hasLineOfSight(self.position(), contact.position)) {
            self.setActivity((contact.visible ? "shooting at " : "turning to ") + contact.targetable.id());
            self.walker().stop();
            self.walker().face(contact.position);
            return Outcome.RUNNING;
        }
        self.setActivity("after " + contact.targetable.id());
        return MovingAction.outcome(run, self.flyTo(contact.position, Drone.RUSH, 0.5));
    }

    private static Outcome patrol(Run<Actor> run) {
        Drone self = Drone.of(run);
        List<Vec> posts = self.pen.yard.posts();
        self.setActivity("to post " + (self.nextPost + 1));
        if (self.flyTo(posts.get(self.nextPost), Drone.CRUISE, 0.7) != Walker.Progress.WALKING) {
            self.nextPost = (self.nextPost + 1) % posts.size();
        }
        return Outcome.RUNNING;
    }

    private static Outcome track(Run<Actor> run) {
        Drone self = Drone.of(run);
        Contact contact = run.target(Contact.class);
        self.setActivity("to where he should be");
        Walker.Progress progress = self.flyTo(contact.expected(), Drone.RUSH, 0.8);
        // The guess may lie inside a crate or beyond the wall. The track then ends as near to it as a drone can get.
        List<Vec> path = self.walker().path();
        contact.trackEnded = progress != Walker.Progress.WALKING
                || (path.size() == 1 && self.position().distance(path.get(0)) < 0.5);
        return contact.trackEnded ? Outcome.SUCCESS : Outcome.RUNNING;
    }

    private static Outcome goToAlert(Run<Actor> run) {
        Drone self = Drone.of(run);
        self.setActivity("answering an alert");
        return MovingAction.outcome(run, self.flyTo(run.target(Contact.class).alertPlace, Drone.RUSH, 1.3));
    }

    private static Outcome lookAround(Run<Actor> run) {
        Actor self = run.self();
        Contact contact = run.target(Contact.class);
        self.setActivity("looking around");
        double towards = self.position().to(contact.position).angle();
        self.walker().face(self.position().plus(Vec.toward(towards + StrictMath.sin(3 * run.elapsed()))));
        if (run.elapsed() < run.arg("seconds", 2)) {
            return Outcome.RUNNING;
        }
        contact.sinceAlert = Double.POSITIVE_INFINITY;
        return Outcome.SUCCESS;
    }

    private static Outcome goToStation(Run<Actor> run) {
        Drone self = Drone.of(run);
        self.setActivity("to a station");
        return MovingAction.outcome(run, self.flyTo(self.pen.stationFor(self).pad, Drone.RUSH, 2.5));
    }

    private static Outcome twirl(Run<Actor> run) {
        Drone self = Drone.of(run);
        self.setActivity("looking all round");
        self.spin(0.45);
        if (run.elapsed() < run.arg("seconds", 2)) {
            return Outcome.RUNNING;
        }
        self.sinceTwirl = 0;
        return Outcome.SUCCESS;
    }

    /** Flies between random places near the end of the track, until another goal wins. */
    private final class Hunt implements MovingAction {
        private @Nullable Vec place;

        @Override
        public Outcome step(Run<Actor> run) {
            Drone self = Drone.of(run);
            self.setActivity("searching the area");
            if (place == null) {
                place = world.placeNear(run.target(Contact.class).expected(), run.arg("radius", 4));
            }
            if (self.flyTo(place, Drone.RUSH * 0.8, 0.7) != Walker.Progress.WALKING) {
                place = null;
            }
            return Outcome.RUNNING;
        }
    }

    /** A short move in a random direction, to get unstuck. It works even with disabled motors. */
    private final class Unstick implements MovingAction {
        private Vec place = Vec.ZERO;

        @Override
        public void start(Run<Actor> run) {
            run.self().setActivity("shaking loose");
            place = world.placeNear(run.self().position(), 2);
        }

        @Override
        public Outcome step(Run<Actor> run) {
            run.self().walker().walkTo(place, Drone.CRUISE, 0.2);
            return run.elapsed() < run.arg("seconds", 1) ? Outcome.RUNNING : Outcome.SUCCESS;
        }
    }
}
