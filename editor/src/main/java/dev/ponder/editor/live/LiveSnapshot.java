package dev.ponder.editor.live;

import dev.ponder.design.Design;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of the game at one moment. What was last heard stays when the game goes away.
 *
 * @param message the state in a sentence
 * @param game the game's name; may be empty
 * @param design the design that the game runs, if it has said
 * @param agent the id of the chosen agent, which the game may not have at the moment
 * @param frame the chosen agent's latest frame
 * @param arrived when that frame came
 * @param fault why the latest bad message was skipped
 * @param inputs what the chosen agent's frames have held
 * @param history every agent's history; empty unless the client keeps it
 * @param can what the attached game takes, of "design", "pause" and "force"
 * @param paused whether this client holds the game
 * @param refusal why a request came to nothing, until a later one succeeds
 * @param sending whether a design that was sent is still unanswered
 */
public record LiveSnapshot(
        LinkState state,
        String message,
        String game,
        @Nullable Design design,
        List<AgentInfo> agents,
        @Nullable String agent,
        @Nullable Frame frame,
        @Nullable Instant arrived,
        @Nullable String fault,
        SeenInputs inputs,
        FrameHistory history,
        List<String> can,
        boolean paused,
        Message.@Nullable Refusal refusal,
        boolean sending) {
    /** Returns the chosen agent's entry, or null if the game does not have it now. */
    public @Nullable AgentInfo chosen() {
        return agents.stream()
                .filter(info -> info.id().equals(agent))
                .findFirst()
                .orElse(null);
    }
}
