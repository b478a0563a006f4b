package dev.ponder.samples.sheeple;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.sheeple.PastureObject.Kind;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.Walker;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The two actions of every journey: choose a reachable place, and walk to it. */
final class TravelActions {
    private TravelActions() {}

    /**
     * Finds a place at the picked target, or without one, any place nearby. A format-1 design cannot pick, and names a
     * kind in the argument {@code to} instead.
     */
    static final class FindPath implements Action<Sheeple> {
        private static final double SECONDS_TO_GIVE_UP = 2.5;
        private static final double SECONDS_TO_IGNORE = 10;
        private static final double STROLL_METRES = 4;
        private static final int STROLLS_TRIED = 24;

        /** A place that another has chosen counts as this much further off. */
        private static final double TAKEN_METRES = 5;

        private final Pasture pasture;
        private boolean found;

        FindPath(Pasture pasture) {
            this.pasture = pasture;
        }

        @Override
        public void start(Run<Sheeple> run) {
            Sheeple self = run.self();
            String to = run.arg("to", "");
            self.object = null;
            if (run.target() != null) {
                found = chooseAt(self, run.target(PastureObject.class));
            } else {
                found = to.isEmpty() ? choose(self, strolls(self)) : chooseNearest(self, Kind.named(to));
            }
            self.setActivity("looking for a way");
        }

        @Override
        public Outcome step(Run<Sheeple> run) {
            if (found) {
                return Outcome.SUCCESS;
            }
            run.self().lookAround();
            if (run.elapsed() < SECONDS_TO_GIVE_UP) {
                return Outcome.RUNNING;
            }
            if (run.target() != null) {
                run.self().ignore(run.target(PastureObject.class), SECONDS_TO_IGNORE);
            }
            return giveUp(run, "there is no way there");
        }

        private boolean chooseNearest(Sheeple self, Kind kind) {
            return pasture.objects()
                    .knownTo(self, kind)
                    .sorted(Comparator.comparingDouble(object -> object.centre().distance(self.position())))
                    .anyMatch(object -> chooseAt(self, object));
        }

        private boolean chooseAt(Sheeple self, PastureObject object) {
            boolean reachable = choose(
                    self,
                    object.places().stream()
                            .sorted(Comparator.comparingDouble(place -> effort(self, place)))
                            .toList());
            self.object = reachable ? object : null;
            return reachable;
        }

        private double effort(Sheeple self, Vec place) {
            long others = pasture.flock().stream()
                    .filter(other -> other != self && other.place.equals(place))
                    .count();
            return self.position().distance(place) + TAKEN_METRES * others;
        }

        private List<Vec> strolls(Sheeple self) {
            return Stream.generate(() -> self.position()
                            .plus(Vec.toward(pasture.random().nextDouble(2 * Math.PI))
                                    .times(STROLL_METRES)))
                    .limit(STROLLS_TRIED)
                    .filter(pasture.space().floor().room().grown(-1)::contains)
                    .filter(place -> pasture.objects().all().stream()
                            .noneMatch(object -> object.centre().distance(place) < object.kind.range + 1))
                    .toList();
        }

        private boolean choose(Sheeple self, List<Vec> places) {
            for (Vec place : places) {
                List<Vec> path = pasture.space().paths().find(self.position(), place);
                if (!path.isEmpty() && path.get(path.size() - 1).equals(place)) {
                    self.place = place;
                    return true;
                }
            }
            return false;
        }
    }

    static final class Travel implements Action<Sheeple> {
        private static final double NEAR_ENOUGH = 0.25;

        /** The wider tolerance for when another Sheeple stands on the destination. */
        private static final double NEAR_ENOUGH_IN_A_CROWD = 0.68;

        private final Pasture pasture;

        Travel(Pasture pasture) {
            this.pasture = pasture;
        }

        @Override
        public void start(Run<Sheeple> run) {
            PastureObject object = run.self().object;
            run.self().setActivity(object == null ? "strolling" : "to the " + object.kind);
        }

        @Override
        public Outcome step(Run<Sheeple> run) {
            Sheeple self = run.self();
            if (self.object != null && self.object.removed) {

                return run.fail("the " + self.object.kind + " is gone");
            }
            boolean crowded = self.position().distance(self.place) < NEAR_ENOUGH_IN_A_CROWD
                    && pasture.flock().stream()
                            .anyMatch(other ->
                                    other != self && other.position().distance(self.place) < 2 * Walker.RADIUS);
            return switch (self.walker()
                    .walkTo(self.place, self.speed(), crowded ? NEAR_ENOUGH_IN_A_CROWD : NEAR_ENOUGH)) {
                case WALKING -> Outcome.RUNNING;
                case ARRIVED -> Outcome.SUCCESS;
                case BLOCKED -> giveUp(run, "the way is blocked");
            };
        }

        @Override
        public void stop(Run<Sheeple> run, Outcome outcome) {
            Sheeple self = run.self();
            self.walker().stop();
            if (self.object != null && self.object.removed) {
                self.say("It's gone!");
            }
        }
    }

    private static Outcome giveUp(Run<Sheeple> run, String reason) {
        run.self().say("I'm stuck!");
        return run.fail(reason);
    }
}
