package dev.ponder.runtime;

/** Where an {@link Action} stands after a step. */
public enum Outcome {
    /** It is not finished, and wants another step next frame. */
    RUNNING,
    /** It did what it was for. The plan goes on, if the task's {@code post} holds. */
    SUCCESS,
    /** It cannot be done; {@link Run#fail} also says why. The plan falls back, or else its goal fails. */
    FAILURE
}
