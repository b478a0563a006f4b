package dev.ponder.samples.library;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;

/** Goes to a stray book and picks it up. */
final class PickUp extends Errand {
    private static final double SECONDS = 1.5;

    private final Library library;

    PickUp(Library library) {
        this.library = library;
    }

    @Override
    public void start(Run<Person> run) {
        setOff(run.self(), "fetching a book", run.target(Book.class).position, Person.WALK, 1.3);
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        Person self = run.self();
        Book book = run.target(Book.class);
        self.setDoing("picking it up");
        self.walker().face(book.position);
        if (seconds < SECONDS) {
            return Outcome.RUNNING;
        }
        library.pickUp(self, book);
        return Outcome.SUCCESS;
    }
}
