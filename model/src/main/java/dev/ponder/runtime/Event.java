package dev.ponder.runtime;

import dev.ponder.agent.AgentEvent;
import dev.ponder.text.Rounding;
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
        /**
         * The game {@linkplain Agent#note said something}, a predicate threw, a goal was passed over for want of a
         * plan, or an order was refused or let go.
         */
        NOTE,
        /** The plan lives on another way: after a failure with another option or attempt, or back with an earlier option. */
        FALLBACK
    }

    /** The two enums are in the same order. */
    private static final Kind[] KINDS = Kind.values();

    private final AgentEvent event;

    private Event(AgentEvent event) {
        this.event = event;
    }

    @SuppressWarnings("unchecked")
    static <C> Event<C> of(AgentEvent event) {
        if (event.wrapper == null) {
            event.wrapper = new Event<C>(event);
        }
        return (Event<C>) event.wrapper;
    }

    /** Returns the agent that it happened to. */
    public Agent<C> agent() {
        return Agent.of(event.agent);
    }

    /** Returns when it happened, by {@link Agent#time}. */
    public double time() {
        return event.time;
    }

    /** Returns what happened. */
    public Kind kind() {
        return KINDS[event.type.ordinal()];
    }

    /**
     * Returns the task that it is about, or null if there is none: for a switch the new goal, for a note the current one, and for a
     * fallback the task that is tried next.
     */
    public @Nullable String task() {
        return event.task;
    }

    /** Returns the target of the goal that it is about, or null. */
    public @Nullable Target target() {
        return Target.of(event.target);
    }

    /** Returns, for a switch, the goal that it cuts short; else null. */
    public @Nullable String previousTask() {
        return event.previousTask;
    }

    /** Returns the target of the {@link #previousTask}, or null. */
    public @Nullable Target previousTarget() {
        return Target.of(event.previousTarget);
    }

    /** Returns what happened and why, for people. It is built only now. The wording may change, so do not parse it. */
    public String text() {
        return event.text();
    }

    /** Returns what an action or a predicate threw, if that is the cause. */
    public @Nullable Exception exception() {
        return event.exception;
    }

    /** Returns a line for a log: the time, the agent's name and the text. */
    @Override
    public String toString() {
        return Rounding.fixed(time(), 2) + " " + agent().name() + ": " + text();
    }
}
