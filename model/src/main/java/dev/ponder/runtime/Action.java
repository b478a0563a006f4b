package dev.ponder.runtime;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Something that the game knows how to do: walk, wait, play an animation. The design says when; the action says how.
 *
 * <p>Each run of an action is {@linkplain #start started} once, {@linkplain #step stepped} once a frame until it succeeds, fails or is
 * interrupted, and {@linkplain #stop stopped} exactly once, however it ended. An exception from any of the three is a
 * failure: it is reported as an {@link Event}, and the game goes on.
 *
 * <p>Most actions are a lambda that all agents share:
 *
 * <pre>{@code
 * brain.action("Wait", run -> run.elapsed() < run.arg("seconds", 1) ? RUNNING : SUCCESS);
 * }</pre>
 *
 * <p>One that must remember something from frame to frame, such as a path, is a class with fields, registered with {@link
 * Brain#actionPerRun}.
 *
 * @param <C> the game's own class of character
 */
@FunctionalInterface
public interface Action<C> {
    /** Begins a run, before its first step. */
    default void start(Run<C> run) {}

    /** Does one frame's work, {@link Run#dt} seconds of it. */
    Outcome step(Run<C> run);

    /**
     * Lets go of whatever the run holds. It is called even if {@link #start} threw.
     *
     * @param outcome how the run ended; {@link Outcome#RUNNING} if it was cut short by another goal or option, by the failure of
     *     a task around it, by a new design, by the loss of its target or by {@link Agent#despawn}
     */
    default void stop(Run<C> run, Outcome outcome) {}

    /**
     * Writes what a run must remember in a saved game. Ponder keeps its task, target and {@link Run#elapsed}, so only an action with
     * fields of its own needs this.
     */
    default void save(Run<C> run, DataOutput out) throws IOException {}

    /** Takes a run up again in a restored game, in place of {@link #start}, from what {@link #save} wrote. If it throws, the run fails. */
    default void resume(Run<C> run, DataInput in) throws IOException {}
}
