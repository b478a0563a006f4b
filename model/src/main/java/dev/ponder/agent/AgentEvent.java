package dev.ponder.agent;

import org.jspecify.annotations.Nullable;

/**
 * Something that happened to an agent.
 *
 * @param task for a switch the new goal, for a note the current one, and for a fallback the task that is tried next
 * @param exception what an action or a predicate threw, if that is the cause
 */
public record AgentEvent(
        AgentCore agent,
        double time,
        Type type,
        @Nullable String task,
        String text,
        @Nullable Exception exception) {
    /** What happened. */
    public enum Type {
        SWITCH,
        SUCCESS,
        FAILURE,
        NOTE,
        FALLBACK
    }

    AgentEvent(AgentCore agent, Type type, @Nullable String task, String text, @Nullable Exception exception) {
        this(agent, agent.timers().now(), type, task, text, exception);
    }
}
