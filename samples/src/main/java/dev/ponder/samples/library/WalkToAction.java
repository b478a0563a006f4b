package dev.ponder.samples.library;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;
import java.util.function.Function;

/** An action that walks to a spot and turns to face it. */
final class WalkToAction extends WalkAndStayAction {
    private final String activity;
    private final double within;
    private final Function<Run<Person>, FloorPlan.Spot> choice;
    private Vec ahead = Vec.ZERO;

    WalkToAction(String activity, double within, Function<Run<Person>, FloorPlan.Spot> choice) {
        this.activity = activity;
        this.within = within;
        this.choice = choice;
    }

    @Override
    public void start(Run<Person> run) {
        FloorPlan.Spot spot = choice.apply(run);
        ahead = spot.reach();
        startWalking(run.self(), activity, spot.stand(), Person.WALK, within);
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        run.self().walker().face(ahead);
        return Outcome.SUCCESS;
    }
}
