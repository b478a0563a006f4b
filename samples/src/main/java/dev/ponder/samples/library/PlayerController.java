package dev.ponder.samples.library;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.PlayerEvent;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.Walker;
import java.util.Comparator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns keys and clicks into the shelver's moves. It is his agent's action while someone is playing. */
final class PlayerController implements Action<Person> {
    private static final double REACH = 1.3;
    /** How long a click on the plan screen keeps the agent from finishing the plan, in seconds. */
    private static final double THINKING_TIME = 20;

    private final Library library;
    private double planningUntil;
    private boolean running;
    private @Nullable Vec clicked;

    PlayerController(Library library) {
        this.library = library;
    }

    boolean isPlaying() {
        return library.controls().isPlaying()
                || (library.mission().phase() == Mission.Phase.PLANNING && library.time() < planningUntil);
    }

    @Override
    public Outcome step(Run<Person> run) {
        Person self = run.self();
        Vec steering = library.controls().steering();
        double speed = running && self.stamina > 5 ? Person.RUN * 1.1 : Person.BRISK;
        self.setActivity(self.book == null ? "played by you" : "holding " + self.book.label());
        if (steering.length() > 0) {
            clicked = null;
            self.walker().stop();
            self.walkTo(self.position().plus(steering.times(0.65)), speed, 0);
        } else if (clicked == null || self.walkTo(clicked, speed, 0.2) != Walker.Progress.WALKING) {
            clicked = null;
            self.walker().stop();
        }
        return Outcome.RUNNING;
    }

    @Override
    public void stop(Run<Person> run, Outcome outcome) {
        clicked = null;
        run.self().walker().stop();
    }

    void handleInput(PlayerEvent event, Person shelver) {
        if (event instanceof PlayerEvent.Key key) {
            type(key, shelver);
        } else if (event instanceof PlayerEvent.Press press) {
            click(press, shelver);
        }
    }

    /** Returns the close-up of the bookcase that the shelver stands at, or an empty picture. */
    Drawable view(Person shelver) {
        Bookcase bookcase = bookcaseAt(shelver);
        return bookcase == null
                ? Drawable.NOTHING
                : BookcaseView.of(bookcase, shelver.book, library.controls().pointer());
    }

    private void type(PlayerEvent.Key key, Person shelver) {
        Mission mission = library.mission();
        switch (key.key()) {
            case '\n' -> {
                if (mission.phase() == Mission.Phase.PLANNING) {
                    mission.start();
                } else if (mission.phase() == Mission.Phase.OVER) {
                    library.newDay();
                }
            }
            case 'n' -> library.newDay();
            case 'e' -> use(shelver);
            case 'f' -> running = !running;
            case 'q' -> library.drop(shelver);
            case 'r' -> sendRover(key.pointer());
            default -> {}
        }
    }

    private void click(PlayerEvent.Press press, Person shelver) {
        Mission mission = library.mission();
        Bookcase bookcase = bookcaseAt(shelver);
        if (mission.phase() == Mission.Phase.PLANNING) {
            mission.jobs.stream()
                    .filter(job -> job.area.box().contains(press.point()))
                    .forEach(job -> {
                        planningUntil = library.time() + THINKING_TIME;
                        mission.choose(job);
                    });
        } else if (press.secondary()) {
            sendRover(press.point());
        } else if (bookcase != null && BookcaseView.PANEL.contains(press.point())) {
            handle(BookcaseView.shelfAt(bookcase, press.point()), press.point(), shelver);
        } else if (isPlaying()) {
            clicked = press.point();
        }
    }

    /** Takes the book that was clicked, or shelves the one in hand there. */
    private void handle(Shelf shelf, Vec point, Person shelver) {
        Book held = shelver.book;
        if (held == null) {
            Book book = BookcaseView.bookAt(shelf, point);
            if (book != null) {
                library.pickUp(shelver, book);
            }
        } else {
            boolean fitted = shelver.releaseBookIf(book -> shelf.shelve(book, BookcaseView.placeAt(shelf, point)));
            library.sounds.show(
                    !fitted ? "too wide" : held.isInOrder() ? "in order" : "out of order", shelver.position());
        }
    }

    /** Loads the rover, or else takes the nearest book in reach: the job's own before any other. */
    private void use(Person shelver) {
        Mission mission = library.mission();
        Rover rover = mission.rover();
        if (shelver.book == null) {
            ToDoubleFunction<Book> distance = book -> mission.whereIs(book).distance(shelver.position());
            Stream.concat(
                            library.collection.strays.stream(),
                            rover == null
                                    ? Stream.<Book>empty()
                                    : rover.cargo.stream().filter(book -> book.reserved))
                    .filter(book -> distance.applyAsDouble(book) < REACH)
                    .min(Comparator.comparing((Book book) -> !book.reserved).thenComparingDouble(distance))
                    .ifPresent(book -> library.pickUp(shelver, book));
        } else if (rover != null && rover.position().distance(shelver.position()) < REACH) {
            rover.cargo.add(shelver.releaseBook());
        } else {
            library.putDown(shelver);
        }
    }

    private void sendRover(Vec point) {
        Rover rover = library.mission().rover();
        if (rover != null) {
            rover.sendTo(point);
        }
    }

    private @Nullable Bookcase bookcaseAt(Person shelver) {
        if (!isPlaying() || library.mission().job() == null || shelver.walker().isWalking()) {
            return null;
        }
        Bookcase bookcase = library.nearestBookcase(shelver);
        return bookcase.front.stand().distance(shelver.position()) < 0.75 ? bookcase : null;
    }
}
