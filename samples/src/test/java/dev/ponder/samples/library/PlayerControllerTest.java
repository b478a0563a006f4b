package dev.ponder.samples.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ponder.runtime.Event;
import dev.ponder.samples.world.PlayerEvent;
import dev.ponder.samples.world.Vec;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Plays the shelver with keys and clicks. */
class PlayerControllerTest {
    private final LibraryRun game = new LibraryRun(LibraryRun.PEACEFUL, 1, 2);
    private final Library library = game.library;
    private final Person shelver = library.shelver;

    @Test
    void clicksPutTheJobsInOrderAndTheAgentWaits() {
        List<Job> jobs = library.mission().jobs;
        Stream.of(3, 0, 4, 0).forEach(job -> click(jobs.get(job).area.box().centre()));
        game.handleInput(12);
        assertThat(library.mission().order).containsExactly(jobs.get(3), jobs.get(4));

        type('\n');
        assertThat(library.mission().job()).isSameAs(jobs.get(3));
        assertThat(library.mission().order).hasSize(5);
    }

    @Test
    void theKeysSteerHimUntilTheyAreLeftAlone() {
        type('\n');
        game.handleInput(0.5);
        Vec from = shelver.position();
        library.controls().steer(new Vec(-1, 0));
        game.handleInput(1);
        library.controls().steer(Vec.ZERO);
        assertThat(from.to(shelver.position()).x()).isCloseTo(-Person.BRISK, within(0.4));

        game.until(50, () -> shelver.book != null);
        assertThat(library.brain().agent("shelver").currentGoal()).isIn("Shelve", "Collect");
    }

    @Test
    void aPlayerCanDoEveryKindOfJob() {
        Set<Job.Kind> done = new HashSet<>();
        while (done.size() < Job.Kind.values().length) {
            type('n');
            type('\n');
            for (Job job : library.mission().order) {
                Rover rover = library.mission().rover();
                game.send(new PlayerEvent.Press(job.area.site(), true));
                game.until(15, () -> !rover.isDriving()).handleInput(0.5);
                assertThat(rover.position().distance(job.area.site())).isLessThan(0.5);
                for (int book = 0; book < 2 * job.count && job.result == Job.Result.OPEN; book++) {
                    fetch(job.books.get(0));
                    deliver(job, rover);
                }
                assertThat(job.result).isEqualTo(Job.Result.DONE);
                done.add(job.kind);
            }
        }
        assertThat(game.tasks(Event.Kind.SUCCESS)).doesNotContain("Shelve", "Collect");
    }

    private void fetch(Book book) {
        if (book.shelf == null) {
            walkTo(library.mission().whereIs(book), 1.2);
            type('e');
        } else {
            walkTo(book.shelf.bookcase.front.stand(), 0.3);
            click(BookcaseView.spine(book.shelf, book).centre());
        }
        assertThat(shelver.book).isIn(library.mission().job().books);
    }

    private void deliver(Job job, Rover rover) {
        if (job.kind.endsOnShelf()) {
            Book book = shelver.book;
            Shelf shelf = book.home;
            walkTo(shelf.bookcase.front.stand(), 0.3);
            for (Book stranger :
                    shelf.books().stream().filter(other -> other.home != shelf).toList()) {
                library.collection.leaveLying(stranger, FloorPlan.HALL.centre());
            }
            int place = shelf.placeFor(book).orElseThrow();
            Vec beside = BookcaseView.spine(shelf, shelf.books().get(Math.max(0, place - 1)))
                    .centre();
            click(beside.plus(place == 0 ? -0.1 : 0.1, 0));
        } else {
            walkTo(rover.position(), 1.2);
            type('e');
        }
        assertThat(shelver.book).isNull();
    }

    private void walkTo(Vec point, double within) {
        Vec open = library.space().paths().nearestOpen(point);
        library.controls().steer(new Vec(0, 1));
        game.handleInput(0.1);
        library.controls().steer(Vec.ZERO);
        // A click while he walks is never on the close-up.
        click(open);
        game.until(
                19,
                () -> shelver.position().distance(point) < within
                        && (within > 1 || !shelver.walker().isWalking()));
    }

    private void click(Vec point) {
        game.send(new PlayerEvent.Press(point, false));
    }

    private void type(char key) {
        game.send(new PlayerEvent.Key(key, Vec.ZERO));
    }
}
