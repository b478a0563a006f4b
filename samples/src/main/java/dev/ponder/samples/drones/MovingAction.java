package dev.ponder.samples.drones;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Actor;
import dev.ponder.samples.world.Walker;

/** An action that moves its character, and stops it however the action ends. */
interface MovingAction extends Action<Actor> {
    @Override
    default void stop(Run<Actor> run, Outcome outcome) {
        run.self().walker().stop();
    }

    static Outcome outcome(Run<Actor> run, Walker.Progress progress) {
        return switch (progress) {
            case WALKING -> Outcome.RUNNING;
            case ARRIVED -> Outcome.SUCCESS;
            case BLOCKED -> run.fail("the way is blocked");
        };
    }
}
