package dev.ponder.link;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.agent.AgentEvent;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Withers;
import dev.ponder.text.Keyword;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one agent knows at one moment, and what it is doing.
 *
 * @param time game seconds
 * @param step the position in the plan of the step that is running
 * @param during the tasks whose actions run beside that step
 * @param forced whether its goal was forced on it, and not chosen
 * @param claims the agent's targets in which it or others hold a place
 * @param events what has happened since the agent's last frame
 */
@Withers
public record Frame(
        String agent,
        @Nullable Double time,
        Situation situation,
        List<Step> plan,
        @Nullable Integer step,
        List<String> during,
        List<Claim> claims,
        boolean forced,
        List<Event> events)
        implements Message, FrameBuilder.With {
    /** The id of an agent whose frames give none. */
    public static final String DEFAULT_AGENT = "agent";

    /**
     * A step of a plan, and the tasks around it, outermost first.
     *
     * @param target the id of what a pick has given it; null if it has the goal's
     */
    public record Step(
            String task, List<String> within, @Nullable String target) {
        public Step {
            within = List.copyOf(within);
        }

        public Step(String task, List<String> within) {
            this(task, within, null);
        }

        /** Returns "Chop → oak", or the task alone. */
        public String label() {
            return new GoalTarget(task, target).label();
        }
    }

    /** The ids of a target and of the agents that hold a place in it. */
    public record Claim(String target, List<String> agents) {
        public Claim {
            agents = List.copyOf(agents);
        }
    }

    /**
     * Something that happened to an agent. Its task and its text may be empty.
     *
     * @param target the id of that task's target, if it is a goal that has one
     */
    public record Event(
            @Nullable Double time,
            Kind kind,
            String task,
            @Nullable String target,
            String text) {
        public Event(@Nullable Double time, Kind kind, String task, String text) {
            this(time, kind, task, null, text);
        }

        public enum Kind implements Keyword {
            SWITCH,
            SUCCESS,
            FAILURE,
            FALLBACK,
            NOTE
        }

        public static Event of(AgentEvent event) {
            return new Event(
                    event.time,
                    Kind.valueOf(event.type.name()),
                    requireNonNullElse(event.task, ""),
                    event.target == null ? null : event.target.id,
                    event.text());
        }
    }

    public Frame {
        plan = List.copyOf(plan);
        during = List.copyOf(during);
        claims = List.copyOf(claims);
        events = List.copyOf(events);
    }

    public Frame(
            String agent,
            @Nullable Double time,
            Situation situation,
            List<Step> plan,
            @Nullable Integer step,
            List<Event> events) {
        this(agent, time, situation, plan, step, List.of(), List.of(), false, events);
    }
}
