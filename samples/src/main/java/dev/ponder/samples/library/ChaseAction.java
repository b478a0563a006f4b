package dev.ponder.samples.library;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.Walker;

/** The actions that a chase is made of. The design chooses between them, so none refers to another. */
abstract class ChaseAction implements Action<Person> {
    private static final String BLOCKED = "the way is blocked";

    abstract Outcome pursue(Run<Person> run, Person self, Stimulus stimulus);

    @Override
    public final Outcome step(Run<Person> run) {
        run.self().keepChasing();
        return pursue(run, run.self(), run.target(Stimulus.class));
    }

    @Override
    public final void stop(Run<Person> run, Outcome outcome) {
        run.self().walker().stop();
    }

    /** Shouts at the shelver, which gives him a head start. */
    static final class CallOut extends ChaseAction {
        private final Library library;

        CallOut(Library library) {
            this.library = library;
        }

        @Override
        public void start(Run<Person> run) {
            library.sounds.show("Hey!", run.self().position());
        }

        @Override
        Outcome pursue(Run<Person> run, Person self, Stimulus stimulus) {
            self.setActivity("calling out");
            self.walker().face(stimulus.position);
            self.calledOut = run.elapsed() >= run.arg("seconds", 1);
            return self.calledOut ? Outcome.SUCCESS : Outcome.RUNNING;
        }
    }

    /** Runs at the shelver, and shushes him once he is within reach. */
    static final class BySight extends ChaseAction {
        private static final double REACH = 0.9;

        private final Library library;

        BySight(Library library) {
            this.library = library;
        }

        @Override
        Outcome pursue(Run<Person> run, Person self, Stimulus stimulus) {
            Person shelver = stimulus.inSight;
            if (shelver == null) {
                return run.fail("he is out of sight");
            }
            self.setActivity("running at him");
            return switch (self.walkTo(stimulus.position, Person.RUN, REACH)) {
                case WALKING -> Outcome.RUNNING;
                case BLOCKED -> run.fail(BLOCKED);
                case ARRIVED -> {
                    if (!self.seesShelverNow()) {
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
    static final class ByPosition extends ChaseAction {
        @Override
        Outcome pursue(Run<Person> run, Person self, Stimulus stimulus) {
            self.setActivity("to where he was");
            return switch (self.walkTo(stimulus.position, Person.RUN, 0.6)) {
                case WALKING -> Outcome.RUNNING;
                case BLOCKED -> run.fail(BLOCKED);
                case ARRIVED -> run.fail("he is not there");
            };
        }
    }

    /** Runs on in the direction that he was last heading, and looks around there. */
    static final class ByHeading extends ChaseAction {
        private static final double SEARCH_SECONDS = 2.5;

        private double searched;

        @Override
        Outcome pursue(Run<Person> run, Person self, Stimulus stimulus) {
            Vec guess = stimulus.position.plus(stimulus.heading.times(run.arg("metres", 4)));
            if (searched == 0 && self.walkTo(guess, Person.RUN, 1) == Walker.Progress.WALKING) {
                self.setActivity("the way he went");
                return Outcome.RUNNING;
            }
            self.setActivity("where did he go?");
            self.lookAround();
            searched += run.dt();
            return searched < SEARCH_SECONDS ? Outcome.RUNNING : run.fail("he got away");
        }
    }
}
