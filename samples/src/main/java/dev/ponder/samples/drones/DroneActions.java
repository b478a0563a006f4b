package dev.ponder.samples.drones;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.Walker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a drone can do. The design says when; none of these knows of the others. */
final class DroneActions {
    /** A drone that has stopped to shoot lets its target get this much farther before it follows, or it would stutter. */
    private static final double SLACK = 0.8;

    private final Drones world;

    private DroneActions(Drones world) {
        this.world = world;
    }

    static void register(Drones world) {
        DroneActions guarding = new DroneActions(world);
        world.brain()
                .action("Pursuit", (MovingAction) guarding::pursue)
                .action("Patrol", (MovingAction) DroneActions::patrol)
                .action("Track", (MovingAction) DroneActions::track)
                .actionPerRun("Hunt", () -> guarding.new Hunt())
                .action("GoToAlert", (MovingAction) DroneActions::goToAlert)
                .action("LookAround", DroneActions::lookAround)
                .action("GoToStation", (MovingAction) DroneActions::goToStation)
                .actionPerRun("Recharge", Recharge::new)
                .action("Twirl", DroneActions::twirl)
                .actionPerRun("Random", () -> guarding.new Lurch());
    }

    private Outcome pursue(Run<Actor> run) {
        Drone self = Drone.of(run);
        Contact contact = run.target(Contact.class);
        double range = run.arg("range", 3) + (self.walker().isWalking() ? 0 : SLACK);
        if (self.position().distance(contact.position) <= range
                && world.space().floor().hasLineOfSight(self.position(), contact.position)) {
            self.setDoing((contact.visible ? "shooting at " : "turning to ") + contact.quarry.id());
            self.walker().stop();
            self.walker().face(contact.position);
            return Outcome.RUNNING;
        }
        self.setDoing("after " + contact.quarry.id());
        return MovingAction.outcome(run, self.flyTo(contact.position, Drone.RUSH, 0.5));
    }

    private static Outcome patrol(Run<Actor> run) {
        Drone self = Drone.of(run);
        List<Vec> posts = self.pen.yard.posts();
        self.setDoing("to post " + (self.nextPost + 1));
        if (self.flyTo(posts.get(self.nextPost), Drone.CRUISE, 0.7) != Walker.Progress.UNDER_WAY) {
            self.nextPost = (self.nextPost + 1) % posts.size();
        }
        return Outcome.RUNNING;
    }

    private static Outcome track(Run<Actor> run) {
        Drone self = Drone.of(run);
        Contact contact = run.target(Contact.class);
        self.setDoing("to where he should be");
        Walker.Progress progress = self.flyTo(contact.expected(), Drone.RUSH, 0.8);
        // The guess may lie inside a crate or beyond the wall. The track then ends as near to it as a drone can get.
        List<Vec> path = self.walker().path();
        contact.trackEnded = progress != Walker.Progress.UNDER_WAY
                || (path.size() == 1 && self.position().distance(path.get(0)) < 0.5);
        return contact.trackEnded ? Outcome.SUCCESS : Outcome.RUNNING;
    }

    private static Outcome goToAlert(Run<Actor> run) {
        Drone self = Drone.of(run);
        self.setDoing("answering an alert");
        return MovingAction.outcome(run, self.flyTo(run.target(Contact.class).alertPlace, Drone.RUSH, 1.3));
    }

    private static Outcome lookAround(Run<Actor> run) {
        Actor self = run.self();
        Contact contact = run.target(Contact.class);
        self.setDoing("looking around");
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
        self.setDoing("to a station");
        return MovingAction.outcome(run, self.flyTo(self.pen.stationFor(self).pad, Drone.RUSH, 2.5));
    }

    private static Outcome twirl(Run<Actor> run) {
        Drone self = Drone.of(run);
        self.setDoing("looking all round");
        self.spin(0.45);
        if (run.elapsed() < run.arg("seconds", 2)) {
            return Outcome.RUNNING;
        }
        self.sinceTwirl = 0;
        return Outcome.SUCCESS;
    }

    /** Flies from one random place to another, round where the track ran out, until the design loses hope. */
    private final class Hunt implements MovingAction {
        private @Nullable Vec place;

        @Override
        public Outcome step(Run<Actor> run) {
            Drone self = Drone.of(run);
            self.setDoing("searching the area");
            if (place == null) {
                place = world.placeNear(run.target(Contact.class).expected(), run.arg("radius", 4));
            }
            if (self.flyTo(place, Drone.RUSH * 0.8, 0.7) != Walker.Progress.UNDER_WAY) {
                place = null;
            }
            return Outcome.RUNNING;
        }
    }

    /** One kick in a random direction, which even seized motors can manage. */
    private final class Lurch implements MovingAction {
        private Vec place = Vec.ZERO;

        @Override
        public void start(Run<Actor> run) {
            run.self().setDoing("shaking loose");
            place = world.placeNear(run.self().position(), 2);
        }

        @Override
        public Outcome step(Run<Actor> run) {
            run.self().walker().walkTo(place, Drone.CRUISE, 0.2);
            return run.elapsed() < run.arg("seconds", 1) ? Outcome.RUNNING : Outcome.SUCCESS;
        }
    }
}
