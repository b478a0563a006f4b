package dev.ponder.runtime;

/** Where an {@link Action} stands after a step. */
public enum Outcome {
    /** It is not finished, and wants another step next frame. */
    RUNNING,
    /** It did what it was for. Its goal is then out for the design's {@code cooldown}. */
    SUCCESS,
    /** It cannot be done; {@link Run#fail} also says why. Its goal is then out for the design's {@code retry}. */
    FAILURE
}
