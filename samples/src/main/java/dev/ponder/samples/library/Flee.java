package dev.ponder.samples.library;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;
import java.util.Comparator;
import java.util.stream.Stream;

/** Makes for the best of a few random places: far from whoever is after him or has seen him, out of sight, and reached by setting off away from it. */
final class Flee extends Errand {
    private static final int PLACES = 12;
    private static final double AWAY_IS_WORTH_METRES = 12;
    private static final double COVER_IS_WORTH_METRES = 3;

    private final Library library;

    Flee(Library library) {
        this.library = library;
    }

    @Override
    public void start(Run<Person> run) {
        Person self = run.self();
        Vec danger = requireNonNullElse(
                        library.crowd.nearest(self.position(), patron -> patron.isChasing() || patron.hasHimInSight()),
                        self)
                .position();
        Vec refuge = Stream.generate(() -> library.space().paths().anywhere(library.random()))
                .map(place -> self.position().plus(self.position().to(place).atMost(run.arg("metres", 20))))
                .map(library.space().paths()::nearestOpen)
                .limit(PLACES)
                .max(Comparator.comparingDouble(place -> safety(place, self.position(), danger)))
                .orElseThrow();
        boolean running = run.arg("running", true);
        setOff(self, running ? "running for cover" : "slipping away", refuge, running ? Person.RUN : Person.BRISK, 0.6);
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        return Outcome.SUCCESS;
    }

    private double safety(Vec place, Vec here, Vec danger) {
        return AWAY_IS_WORTH_METRES * library.space().paths().setsOffAway(here, place, danger)
                + place.distance(danger)
                + (library.plan.floor.hasLineOfSight(danger, place) ? 0 : COVER_IS_WORTH_METRES);
    }
}
