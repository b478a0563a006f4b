package dev.ponder.samples.library;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * An action that samples a few random places and runs to the safest: far from the pursuer, hidden, and not past the
 * pursuer.
 */
final class FleeAction extends WalkAndStayAction {
    private static final int PLACES = 12;
    private static final double ALIGNMENT_BONUS_METRES = 12;
    private static final double COVER_BONUS_METRES = 3;

    private final Library library;

    FleeAction(Library library) {
        this.library = library;
    }

    @Override
    public void start(Run<Person> run) {
        Person self = run.self();
        Vec danger = requireNonNullElse(
                        library.crowd.nearest(
                                self.position(), patron -> patron.isChasing() || patron.hasShelverInSight()),
                        self)
                .position();
        Vec refuge = Stream.generate(() -> library.space().paths().randomPoint(library.random()))
                .map(place -> self.position().plus(self.position().to(place).clampLength(run.arg("metres", 20))))
                .map(library.space().paths()::nearestOpen)
                .limit(PLACES)
                .max(Comparator.comparingDouble(place -> safety(place, self.position(), danger)))
                .orElseThrow();
        boolean running = run.arg("running", true);
        startWalking(
                self,
                running ? "running for cover" : "slipping away",
                refuge,
                running ? Person.RUN : Person.BRISK,
                0.6);
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        return Outcome.SUCCESS;
    }

    private double safety(Vec place, Vec here, Vec danger) {
        return ALIGNMENT_BONUS_METRES * library.space().paths().fleeAlignment(here, place, danger)
                + place.distance(danger)
                + (library.plan.floor.hasLineOfSight(danger, place) ? 0 : COVER_BONUS_METRES);
    }
}
