package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/** Takes one action at a time through its life: started, stepped, and stopped exactly once. Nothing it throws gets out. */
final class Performance<C> {
    private final Brain<C> brain;
    private final Run<C> run;
    private @Nullable Action<C> action;
    private @Nullable Exception thrown;
    private boolean timedOut;

    Performance(Agent<C> agent) {
        brain = agent.brain();
        run = new Run<>(agent);
    }

    Outcome start(Routine routine, @Nullable Target target) {
        run.begin(routine, target);
        thrown = null;
        timedOut = false;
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
            Outcome outcome = requireNonNull(requireNonNull(action).step(run), "step returned null");
            timedOut = outcome == Outcome.RUNNING
                    && run.elapsed() + History.INSTANT >= run.routine().timeout();
            return timedOut ? Outcome.FAILURE : outcome;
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

    String whyItFailed() {
        if (thrown != null) {
            return "its action threw " + thrown;
        }
        return timedOut
                ? "it timed out after " + Decimals.brief(run.routine().timeout()) + " s"
                : requireNonNullElse(run.excuse(), "its action gave up");
    }

    private Outcome failWith(Exception exception) {
        brain.audience()
                .logOnce("the action " + Names.quoted(run.routine().task().action()), exception);
        thrown = requireNonNullElse(thrown, exception);
        return Outcome.FAILURE;
    }
}
