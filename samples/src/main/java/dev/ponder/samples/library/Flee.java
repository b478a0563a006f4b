package dev.ponder.samples.library;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;
import java.util.Comparator;
import java.util.stream.Stream;

/** Runs for the best of a few random places: one that is out of the chaser's sight, and not past the chaser. */
final class Flee extends Errand {
    private static final int PLACES = 12;
    private static final double COVER_IS_WORTH_METRES = 3;

    private final Library library;

    Flee(Library library) {
        this.library = library;
    }

    @Override
    public void start(Run<Person> run) {
        Person self = run.self();
        Vec danger = requireNonNullElse(library.nearestChaser(self), self).position();
        Vec refuge = Stream.generate(() -> library.space().paths().anywhere(library.random()))
                .limit(PLACES)
                .max(Comparator.comparingDouble(place -> safety(place, self.position(), danger)))
                .orElseThrow();
        setOff(self, "running for cover", refuge, Person.RUN * 0.9, 0.5);
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        return Outcome.SUCCESS;
    }

    private static double safety(Vec place, Vec here, Vec danger) {
        double headStart = place.distance(danger) - place.distance(here);
        return 2 * headStart
                + 0.2 * place.distance(danger)
                + (FloorPlan.FLOOR.hasLineOfSight(danger, place) ? 0 : COVER_IS_WORTH_METRES);
    }
}
