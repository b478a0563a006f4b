package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.ActionCallback;
import dev.ponder.agent.ActionRunner;
import dev.ponder.agent.TaskStatus;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A game's action, as the engine calls it. The two enums of its outcome are in the same order. */
record ActionAdapter<C>(Action<C> action) implements ActionCallback {
    private static final TaskStatus[] STATUSES = TaskStatus.values();
    private static final Outcome[] OUTCOMES = Outcome.values();

    @Override
    public void start(ActionRunner runner) {
        action.start(Run.of(runner));
    }

    @Override
    public TaskStatus step(ActionRunner runner) {
        Outcome outcome = requireNonNull(action.step(Run.of(runner)), "step returned null");
        return STATUSES[outcome.ordinal()];
    }

    @Override
    public void stop(ActionRunner runner, TaskStatus status) {
        action.stop(Run.of(runner), OUTCOMES[status.ordinal()]);
    }

    @Override
    public void save(ActionRunner runner, DataOutput out) throws IOException {
        action.save(Run.of(runner), out);
    }

    @Override
    public void resume(ActionRunner runner, DataInput in) throws IOException {
        action.resume(Run.of(runner), in);
    }
}
