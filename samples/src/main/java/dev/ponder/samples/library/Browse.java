package dev.ponder.samples.library;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;

/** Goes to a shelf, looks along it and takes a book, in exchange for any in hand. */
final class Browse extends Errand {
    private static final double SECONDS = 3;

    private final Library library;
    private Vec shelf = Vec.ZERO;

    Browse(Library library) {
        this.library = library;
    }

    @Override
    public void start(Run<Person> run) {
        FloorPlan.Spot front = library.shelfNear(run.self());
        shelf = front.reach();
        setOff(run.self(), "going to a shelf", front.stand(), Person.WALK, 0.3);
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        Person self = run.self();
        self.setDoing("choosing a book");
        Vec along = self.position().to(shelf).right();
        self.walker().face(shelf.plus(along.times(0.7 * StrictMath.sin(3 * seconds))));
        if (seconds < SECONDS) {
            return Outcome.RUNNING;
        }
        self.book = library.newBook();
        return Outcome.SUCCESS;
    }
}
