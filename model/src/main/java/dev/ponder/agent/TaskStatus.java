package dev.ponder.agent;

/** The status of an action or of a whole plan. One that is stopped while {@link #RUNNING} was cut short. */
public enum TaskStatus {
    RUNNING,
    SUCCESS,
    FAILURE
}
