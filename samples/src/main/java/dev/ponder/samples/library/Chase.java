package dev.ponder.samples.library;

import dev.ponder.runtime.Action;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;

/** Calls out, runs at the shelver, or to where he was last seen, and shushes him once he is within reach. */
final class Chase implements Action<Person> {
    private static final double REACH = 0.9;
    /** Calling out warns the shelver, and gives him the head start that makes it a chase. */
    private static final double CALL_SECONDS = 1;

    private static final double SEARCH_SECONDS = 2.5;

    private final Library library;
    private double searched;

    Chase(Library library) {
        this.library = library;
    }

    @Override
    public void start(Run<Person> run) {
        run.self().chasing = true;
        library.sound("Hey!", run.self().position());
    }

    @Override
    public Outcome step(Run<Person> run) {
        Person self = run.self();
        Clue clue = run.target(Clue.class);
        if (run.elapsed() < CALL_SECONDS) {
            self.setDoing("calling out");
            self.walker().face(clue.position);
            return Outcome.RUNNING;
        }
        Person shelver = clue.inSight;
        if (shelver != null) {
            searched = 0;
        } else if (searched > 0) {
            return search(run);
        }
        self.setDoing(shelver != null ? "running at him" : "to where he was");
        return switch (self.walkTo(clue.position, Person.RUN, shelver != null ? REACH : 0.3)) {
            case UNDER_WAY -> Outcome.RUNNING;
            case BLOCKED -> run.fail("the way is blocked");
            case ARRIVED -> {
                if (shelver == null) {
                    yield search(run);
                }
                library.shush(self, shelver);
                yield Outcome.SUCCESS;
            }
        };
    }

    @Override
    public void stop(Run<Person> run, Outcome outcome) {
        run.self().walker().stop();
        run.self().chasing = false;
    }

    private Outcome search(Run<Person> run) {
        run.self().setDoing("where did he go?");
        run.self().lookAround();
        searched += run.dt();
        return searched < SEARCH_SECONDS ? Outcome.RUNNING : run.fail("he got away");
    }
}
