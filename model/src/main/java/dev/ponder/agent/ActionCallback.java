package dev.ponder.agent;

/** The game's code for a simple task. */
public interface ActionCallback {
    void start(ActionRunner run);

    TaskStatus step(ActionRunner run);

    void stop(ActionRunner run, TaskStatus status);
}
