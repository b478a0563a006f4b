package dev.ponder.samples.library;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;

/** Picks up a stray book, unless it is in hand already, and puts it on a shelf. */
final class Shelve extends Errand {
    private static final double SECONDS = 1.5;

    private final Library library;
    private Vec shelf = Vec.ZERO;

    Shelve(Library library) {
        this.library = library;
    }

    @Override
    public void start(Run<Person> run) {
        Person self = run.self();
        Book book = run.target(Book.class);
        if (self.book == book) {
            FloorPlan.Spot front = library.shelfNear(self);
            shelf = front.reach();
            setOff(self, "taking it to a shelf", front.stand(), Person.WALK, 0.3);
        } else {
            setOff(self, "fetching a book", book.position, Person.WALK, 1.3);
        }
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        Person self = run.self();
        Book book = run.target(Book.class);
        boolean inHand = self.book == book;
        self.setDoing(inHand ? "putting it back" : "picking it up");
        self.walker().face(inHand ? shelf : book.position);
        if (seconds < SECONDS) {
            return Outcome.RUNNING;
        }
        if (inHand) {
            library.shelve(self);
            return Outcome.SUCCESS;
        }
        library.pickUp(self, book);
        start(run);
        return Outcome.RUNNING;
    }
}
