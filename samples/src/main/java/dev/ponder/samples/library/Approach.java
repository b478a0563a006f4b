package dev.ponder.samples.library;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;
import java.util.function.Function;

/** Walks to within reach of something that may be on the move, as the rover and its books are. */
record Approach(String doing, Function<Run<Person>, Vec> place) implements Action<Person> {
    @Override
    public Outcome step(Run<Person> run) {
        Person self = run.self();
        Vec there = place.apply(run);
        self.setDoing(doing);
        return switch (self.walkTo(there, Person.BRISK, Rover.REACH)) {
            case UNDER_WAY -> Outcome.RUNNING;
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
