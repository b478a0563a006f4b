package dev.ponder.samples.library;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.Walker;

/** One leg of a chase. The design says which leg comes when; none of them knows of the others. */
abstract class Chase implements Action<Person> {
    private static final String BLOCKED = "the way is blocked";

    abstract Outcome pursue(Run<Person> run, Person self, Clue clue);

    @Override
    public final Outcome step(Run<Person> run) {
        run.self().keepChasing();
        return pursue(run, run.self(), run.target(Clue.class));
    }

    @Override
    public final void stop(Run<Person> run, Outcome outcome) {
        run.self().walker().stop();
    }

    /** Warns the shelver, and so gives him the head start that makes it a chase. */
    static final class CallOut extends Chase {
        private final Library library;

        CallOut(Library library) {
            this.library = library;
        }

        @Override
        public void start(Run<Person> run) {
            library.sounds.show("Hey!", run.self().position());
        }

        @Override
        Outcome pursue(Run<Person> run, Person self, Clue clue) {
            self.setDoing("calling out");
            self.walker().face(clue.position);
            self.calledOut = run.elapsed() >= run.arg("seconds", 1);
            return self.calledOut ? Outcome.SUCCESS : Outcome.RUNNING;
        }
    }

    /** Runs at the shelver, and shushes him once he is within reach. */
    static final class BySight extends Chase {
        private static final double REACH = 0.9;

        private final Library library;

        BySight(Library library) {
            this.library = library;
        }

        @Override
        Outcome pursue(Run<Person> run, Person self, Clue clue) {
            Person shelver = clue.inSight;
            if (shelver == null) {
                return run.fail("he is out of sight");
            }
            self.setDoing("running at him");
            return switch (self.walkTo(clue.position, Person.RUN, REACH)) {
                case UNDER_WAY -> Outcome.RUNNING;
                case BLOCKED -> run.fail(BLOCKED);
                case ARRIVED -> {
                    if (!self.isLookingAtHim()) {
                        self.walker().face(shelver.position());
                        yield Outcome.RUNNING;
                    }
                    library.shush(self, shelver);
                    yield Outcome.SUCCESS;
                }
            };
        }
    }

    /** Runs to where he was last seen. It never succeeds, since only a patron who sees him can catch him. */
    static final class ByPosition extends Chase {
        @Override
        Outcome pursue(Run<Person> run, Person self, Clue clue) {
            self.setDoing("to where he was");
            return switch (self.walkTo(clue.position, Person.RUN, 0.6)) {
                case UNDER_WAY -> Outcome.RUNNING;
                case BLOCKED -> run.fail(BLOCKED);
                case ARRIVED -> run.fail("he is not there");
            };
        }
    }

    /** Runs on the way that he was going, and looks around there. */
    static final class ByHeading extends Chase {
        private static final double SEARCH_SECONDS = 2.5;

        private double searched;

        @Override
        Outcome pursue(Run<Person> run, Person self, Clue clue) {
            Vec guess = clue.position.plus(clue.heading.times(run.arg("metres", 4)));
            if (searched == 0 && self.walkTo(guess, Person.RUN, 1) == Walker.Progress.UNDER_WAY) {
                self.setDoing("the way he went");
                return Outcome.RUNNING;
            }
            self.setDoing("where did he go?");
            self.lookAround();
            searched += run.dt();
            return searched < SEARCH_SECONDS ? Outcome.RUNNING : run.fail("he got away");
        }
    }
}
