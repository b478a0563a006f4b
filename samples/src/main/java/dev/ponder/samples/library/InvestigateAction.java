package dev.ponder.samples.library;

import static java.util.Objects.requireNonNull;

import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Run;

/**
 * An action that walks to a stimulus and looks around, or stares at whoever is there. Finding nothing lowers suspicion.
 */
final class InvestigateAction extends WalkAndStayAction {
    private static final double SECONDS = 3;
    private static final double SUSPICION_DROP = 20;
    private static final double POLITE_DISTANCE = 3.5;

    @Override
    public void start(Run<Person> run) {
        startWalking(run.self(), "going to look", run.target(Stimulus.class).position, Person.WALK, 1.2);
    }

    @Override
    public Outcome step(Run<Person> run) {
        Person self = run.self();
        Stimulus stimulus = run.target(Stimulus.class);
        if (stimulus.inSight == null) {
            return super.step(run);
        }
        start(run);
        if (self.position().distance(stimulus.position) > POLITE_DISTANCE) {
            return super.step(run);
        }
        self.setActivity("staring");
        self.walker().stop();
        self.walker().face(stimulus.position);
        return Outcome.RUNNING;
    }

    @Override
    Outcome stay(Run<Person> run, double seconds) {
        Person self = run.self();
        self.setActivity("looking around");
        self.lookAround();
        if (seconds < SECONDS) {
            return Outcome.RUNNING;
        }
        self.addSuspicion(-SUSPICION_DROP);
        requireNonNull(run.target()).remove();
        return Outcome.SUCCESS;
    }
}
