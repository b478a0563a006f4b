package dev.ponder.runtime;

import dev.ponder.text.Decimals;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened to an agent, with a reason that a designer can read: "Chase → p1 (0.82) outscores Patrol (0.3)".
 * Games {@linkplain Brain#listen listen} for barks and logs; an attached editor gets the same events.
 *
 * @param <C> the game's own class of character
 */
public final class Event<C> {
    /** What happened. Later versions may add kinds, so give a {@code switch} over these a {@code default}. */
    public enum Kind {
        /** The agent took up a goal, or dropped one unfinished. */
        SWITCH,
        /** A goal succeeded. */
        SUCCESS,
        /** A goal failed, or a task did just before its goal was dropped. */
        FAILURE,
        /** The game {@linkplain Agent#note said something}, a predicate threw, a goal was passed over for want of a plan, or an editor stepped in. */
        NOTE,
        /** The plan lives on another way: after a failure with another option or attempt, or back with an earlier option. */
        FALLBACK
    }

    private final Agent<C> agent;
    private final double time;
    private final Kind kind;
    private final @Nullable String task;
    private final String text;
    private final @Nullable Exception exception;

    Event(Agent<C> agent, Kind kind, @Nullable String task, String text, @Nullable Exception exception) {
        this.agent = agent;
        this.kind = kind;
        this.task = task;
        this.text = text;
        this.exception = exception;
        time = agent.time();
    }

    /** Returns the agent that it happened to. */
    public Agent<C> agent() {
        return agent;
    }

    /** Returns when it happened, by {@link Agent#time}. */
    public double time() {
        return time;
    }

    /** Returns what happened. */
    public Kind kind() {
        return kind;
    }

    /**
     * Returns the task that it is about, or null if there is none: for a switch the new goal, for a note the current one, and for a
     * fallback the task that is tried next.
     */
    public @Nullable String task() {
        return task;
    }

    /** Returns what happened and why, for people. The wording may change, so do not parse it. */
    public String text() {
        return text;
    }

    /** Returns what an action or a predicate threw, if that is the cause. */
    public @Nullable Exception exception() {
        return exception;
    }

    /** Returns a line for a log: the time, the agent's name and the text. */
    @Override
    public String toString() {
        return Decimals.fixed(time, 2) + " " + agent.name() + ": " + text;
    }
}
