package dev.ponder.agent;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The game's code for a simple task. */
public interface ActionCallback {
    void start(ActionRunner run);

    TaskStatus step(ActionRunner run);

    void stop(ActionRunner run, TaskStatus status);

    default void save(ActionRunner run, DataOutput out) throws IOException {}

    default void resume(ActionRunner run, DataInput in) throws IOException {}
}
