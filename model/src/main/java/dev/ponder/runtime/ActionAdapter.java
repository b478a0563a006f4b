package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.ActionCallback;
import dev.ponder.agent.ActionRunner;
import dev.ponder.agent.TaskStatus;

/** A game's action, as the engine calls it. */
record ActionAdapter<C>(Action<C> action) implements ActionCallback {
    @Override
    public void start(ActionRunner runner) {
        action.start(Run.of(runner));
    }

    @Override
    public TaskStatus step(ActionRunner runner) {
        Outcome outcome = requireNonNull(action.step(Run.of(runner)), "step returned null");
        return outcome == Outcome.RUNNING
                ? TaskStatus.RUNNING
                : outcome == Outcome.SUCCESS ? TaskStatus.SUCCESS : TaskStatus.FAILURE;
    }

    @Override
    public void stop(ActionRunner runner, TaskStatus status) {
        action.stop(
                Run.of(runner),
                status == TaskStatus.RUNNING
                        ? Outcome.RUNNING
                        : status == TaskStatus.SUCCESS ? Outcome.SUCCESS : Outcome.FAILURE);
    }
}
