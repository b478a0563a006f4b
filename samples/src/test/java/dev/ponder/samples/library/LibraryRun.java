package dev.ponder.samples.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Event;
import dev.ponder.samples.Sample;
import dev.ponder.samples.world.PlayerEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A library under test, and all that has happened in it. */
final class LibraryRun {
    static final String DESIGN = new String(Sample.LIBRARY.design(), UTF_8);
    /** Nobody ever gives chase. */
    static final String PEACEFUL = DESIGN.replace("\"weight\": 1.5,", "\"weight\": 0.01,");

    final Library library;
    final List<Event<Person>> events = new ArrayList<>();

    LibraryRun(String design, long seed, int agents) {
        library = new Library(Brain.parse(design), seed, agents);
        library.brain().listen(events::add);
    }

    LibraryRun handleInput(double seconds) {
        double end = library.time() + seconds;
        return until(seconds + 1, () -> library.time() >= end);
    }

    LibraryRun until(double mostSeconds, BooleanSupplier condition) {
        double deadline = library.time() + mostSeconds;
        while (!condition.getAsBoolean()) {
            if (library.time() > deadline) {
                throw new AssertionError("still waiting: " + library.status() + "; " + library.summary());
            }
            library.step();
        }
        return this;
    }

    void send(PlayerEvent event) {
        library.controls().send(event);
        library.step();
    }

    Stream<Event<Person>> events(Event.Kind kind) {
        return events.stream().filter(event -> event.kind() == kind);
    }

    List<String> tasks(Event.Kind kind) {
        return events(kind).map(Event::task).filter(Objects::nonNull).distinct().toList();
    }
}
