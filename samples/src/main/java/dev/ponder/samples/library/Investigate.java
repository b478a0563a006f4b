package dev.ponder.samples.library;

import static java.util.Objects.requireNonNull;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;

/** Walks to where something was heard or glimpsed and looks around, or stares at whoever is there. Finding nothing is a relief. */
final class Investigate extends Errand {
    private static final double SECONDS = 3;
    private static final double RELIEF = 20;
    private static final double POLITE_DISTANCE = 3.5;

    @Override
    public void start(Run<Person> run) {
        setOff(run.self(), "going to look", run.target(Clue.class).position, Person.WALK, 1.2);
    }

    @Override
    public Outcome step(Run<Person> run) {
        Person self = run.self();
        Clue clue = run.target(Clue.class);
        if (clue.inSight == null) {
            return super.step(run);
        }
        start(run);
        if (self.position().distance(clue.position) > POLITE_DISTANCE) {
            return super.step(run);
        }
        self.setDoing("staring");
        self.walker().stop();
        self.walker().face(clue.position);
        return Outcome.RUNNING;
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        Person self = run.self();
        self.setDoing("looking around");
        self.lookAround();
        if (seconds < SECONDS) {
            return Outcome.RUNNING;
        }
        self.alarm(-RELIEF);
        requireNonNull(run.target()).remove();
        return Outcome.SUCCESS;
    }
}
