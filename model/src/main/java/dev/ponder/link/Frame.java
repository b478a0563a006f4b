package dev.ponder.link;

import dev.ponder.situation.Situation;
import dev.ponder.text.Keyword;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one agent knows at one moment, and what it is doing.
 *
 * @param time game seconds
 * @param step the position in the plan of the step that is running
 * @param events what has happened since the agent's last frame
 */
public record Frame(
        String agent,
        @Nullable Double time,
        Situation situation,
        List<Step> plan,
        @Nullable Integer step,
        List<Event> events)
        implements Message {
    /** The id of an agent whose frames give none. */
    public static final String DEFAULT_AGENT = "agent";

    /** A step of a plan, and the tasks around it, outermost first. */
    public record Step(String task, List<String> within) {
        public Step {
            within = List.copyOf(within);
        }
    }

    /** Something that happened to an agent. Its task and its text may be empty. */
    public record Event(@Nullable Double time, Kind kind, String task, String text) {
        public enum Kind implements Keyword {
            SWITCH,
            SUCCESS,
            FAILURE,
            FALLBACK,
            NOTE
        }
    }

    public Frame {
        plan = List.copyOf(plan);
        events = List.copyOf(events);
    }
}
