package dev.ponder.samples.library;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;
import java.util.function.Function;

/** An errand that is only the walk, and a turn to whatever is there. */
final class Trip extends Errand {
    private final String doing;
    private final double within;
    private final Function<Run<Person>, FloorPlan.Spot> choice;
    private Vec ahead = Vec.ZERO;

    Trip(String doing, double within, Function<Run<Person>, FloorPlan.Spot> choice) {
        this.doing = doing;
        this.within = within;
        this.choice = choice;
    }

    @Override
    public void start(Run<Person> run) {
        FloorPlan.Spot spot = choice.apply(run);
        ahead = spot.reach();
        setOff(run.self(), doing, spot.stand(), Person.WALK, within);
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        run.self().walker().face(ahead);
        return Outcome.SUCCESS;
    }
}
