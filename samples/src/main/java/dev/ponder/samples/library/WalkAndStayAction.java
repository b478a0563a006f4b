package dev.ponder.samples.library;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.Walker;

/** The base of actions that walk somewhere and then do something there. It has state, so each run gets its own. */
abstract class WalkAndStayAction implements Action<Person> {
    private Vec destination = Vec.ZERO;
    private double speed;
    private double within;
    private boolean arrived;
    private double stayed;

    /** Does one step's work at the destination, having been there for that many seconds. */
    abstract Outcome stay(Run<Person> run, double seconds);

    final void startWalking(Person self, String activity, Vec destination, double speed, double within) {
        self.setActivity(activity);
        this.destination = destination;
        this.speed = speed;
        this.within = within;
        arrived = false;
        stayed = 0;
    }

    @Override
    public Outcome step(Run<Person> run) {
        if (arrived) {
            stayed += run.dt();
            return stay(run, stayed);
        }
        Walker.Progress progress = run.self().walkTo(destination, speed, within);
        arrived = progress == Walker.Progress.ARRIVED;
        return progress == Walker.Progress.BLOCKED ? run.fail("the way is blocked") : Outcome.RUNNING;
    }

    @Override
    public void stop(Run<Person> run, Outcome outcome) {
        run.self().walker().stop();
    }
}
