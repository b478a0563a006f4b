package dev.ponder.samples.library;

import static java.util.Objects.requireNonNull;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Box;
import org.jspecify.annotations.Nullable;

/** An action that takes a free seat at the picked desk and reads the held book to its end. */
final class ReadAction extends WalkAndStayAction {
    private final Library library;
    private FloorPlan.@Nullable Spot seat;

    ReadAction(Library library) {
        this.library = library;
    }

    @Override
    public void start(Run<Person> run) {
        // A format-1 design picks no desk.
        seat = library.seating.take(
                run.self(), run.target() == null ? library.plan.floor.room() : run.target(Box.class));
        if (seat != null) {
            startWalking(run.self(), "going to a seat", seat.stand(), Person.WALK, 0.1);
        }
    }

    @Override
    public Outcome step(Run<Person> run) {
        if (run.self().book == null) {
            return run.fail("there is no book in hand");
        }
        return seat == null ? run.fail("every seat is taken") : super.step(run);
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        Person self = run.self();
        Book book = requireNonNull(self.book);
        FloorPlan.Spot place = requireNonNull(seat);
        self.reading = true;
        self.walker().face(place.reach());
        self.setActivity(book.bookmark());
        book.read(run.dt());
        return book.interest() == Book.Interest.FINISHED ? Outcome.SUCCESS : Outcome.RUNNING;
    }

    @Override
    public void stop(Run<Person> run, Outcome outcome) {
        super.stop(run, outcome);
        run.self().reading = false;
        library.seating.leave(run.self());
    }
}
