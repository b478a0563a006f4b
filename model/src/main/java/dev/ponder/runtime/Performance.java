package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/** Takes one action at a time through its life: started, stepped, and stopped exactly once. Nothing it throws gets out. */
final class Performance<C> {
    private final Brain<C> brain;
    private final Run<C> run;
    private @Nullable Action<C> action;
    private @Nullable Exception thrown;

    Performance(Agent<C> agent) {
        brain = agent.brain();
        run = new Run<>(agent);
    }

    Outcome start(Routine routine, String args, @Nullable Target target) {
        run.begin(routine, brain.blueprint().args(args), target);
        thrown = null;
        try {
            action = brain.abilities().actionFor(routine);
            action.start(run);
            return Outcome.RUNNING;
        } catch (Exception e) {
            return failWith(e);
        }
    }

    Outcome step(double seconds) {
        run.advance(seconds);
        try {
            return requireNonNull(requireNonNull(action).step(run), "step returned null");
        } catch (Exception e) {
            return failWith(e);
        }
    }

    /** Stops the action if one was started, and returns how it ended: as given, unless stopping it throws. */
    Outcome stop(Outcome outcome) {
        Action<C> stopping = action;
        action = null;
        try {
            if (stopping != null) {
                stopping.stop(run, outcome);
            }
            return outcome;
        } catch (Exception e) {
            return failWith(e);
        }
    }

    @Nullable
    Exception thrown() {
        return thrown;
    }

    Routine routine() {
        return run.routine();
    }

    @Nullable
    String excuse() {
        return run.excuse();
    }

    private Outcome failWith(Exception exception) {
        brain.audience()
                .logOnce("the action " + Names.quoted(run.routine().task().action()), exception);
        thrown = requireNonNullElse(thrown, exception);
        return Outcome.FAILURE;
    }
}
