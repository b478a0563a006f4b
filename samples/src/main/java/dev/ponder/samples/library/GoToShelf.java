package dev.ponder.samples.library;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;

/** Walks to a shelf nearby and turns to it. */
final class GoToShelf extends Errand {
    private final Library library;
    private Vec shelf = Vec.ZERO;

    GoToShelf(Library library) {
        this.library = library;
    }

    @Override
    public void start(Run<Person> run) {
        FloorPlan.Spot front = library.shelfNear(run.self());
        shelf = front.reach();
        setOff(run.self(), "taking it to a shelf", front.stand(), Person.WALK, 0.3);
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        run.self().walker().face(shelf);
        return Outcome.SUCCESS;
    }
}
