package dev.ponder.agent;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something that happened to an agent, as {@code dev.ponder.runtime.Event} describes it. Its text is made only if it is asked for. */
public final class AgentEvent {
    /** What happened. */
    public enum Type {
        SWITCH,
        SUCCESS,
        FAILURE,
        NOTE,
        FALLBACK
    }

    public final AgentCore agent;
    public final double time;
    public final Type type;
    public final @Nullable String task;
    public final @Nullable TargetCore target;
    public final @Nullable Exception exception;

    /** For a switch, the goal that it had. */
    public @Nullable String previousTask;

    public @Nullable TargetCore previousTarget;

    /** The object that stands for it in the public API. */
    public @Nullable Object wrapper;

    /** If it goes to the handler of errors and not to listeners: what threw. */
    @Nullable
    String thrower;

    private final Supplier<String> text;

    AgentEvent(
            AgentCore agent,
            Type type,
            @Nullable String task,
            @Nullable TargetCore target,
            Supplier<String> text,
            @Nullable Exception exception) {
        this.agent = agent;
        this.type = type;
        this.task = task;
        this.target = target == null ? null : target.original();
        this.text = text;
        this.exception = exception;
        time = agent.timers.now;
    }

    static AgentEvent note(AgentCore agent, Supplier<String> text, @Nullable Exception exception) {
        return new AgentEvent(agent, Type.NOTE, agent.active.name(), agent.runner.target, text, exception);
    }

    static AgentEvent error(AgentCore agent, String thrower, Exception exception) {
        AgentEvent event = note(agent, () -> thrower + " threw " + exception, exception);
        event.thrower = thrower;
        return event;
    }

    public String text() {
        return text.get();
    }

    AgentEvent after(@Nullable String goal, @Nullable TargetCore itsTarget) {
        previousTask = goal;
        previousTarget = itsTarget == null ? null : itsTarget.original();
        return this;
    }
}
