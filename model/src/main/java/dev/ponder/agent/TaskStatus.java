package dev.ponder.agent;

/** Where an action or a whole plan stands. One that is stopped while {@link #RUNNING} was cut short. */
public enum TaskStatus {
    RUNNING,
    SUCCESS,
    FAILURE
}
