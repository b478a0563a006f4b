package dev.ponder.agent;

import org.jspecify.annotations.Nullable;

/** Something that happened to an agent, as {@code dev.ponder.runtime.Event} describes it. */
public record AgentEvent(
        AgentCore agent,
        double time,
        Type type,
        @Nullable String task,
        @Nullable String target,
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
}
