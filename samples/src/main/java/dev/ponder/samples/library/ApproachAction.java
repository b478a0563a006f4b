package dev.ponder.samples.library;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;
import java.util.function.Function;

/** An action that walks to within reach of something that may be moving, such as the rover. */
record ApproachAction(String activity, Function<Run<Person>, Vec> place) implements Action<Person> {
    @Override
    public Outcome step(Run<Person> run) {
        Person self = run.self();
        Vec there = place.apply(run);
        self.setActivity(activity);
        return switch (self.walkTo(there, Person.BRISK, Rover.REACH)) {
            case WALKING -> Outcome.RUNNING;
            case BLOCKED -> run.fail("the way is blocked");
            case ARRIVED -> {
                self.walker().face(there);
                yield Outcome.SUCCESS;
            }
        };
    }

    @Override
    public void stop(Run<Person> run, Outcome outcome) {
        run.self().walker().stop();
    }
}
