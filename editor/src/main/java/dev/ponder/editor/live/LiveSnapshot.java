package dev.ponder.editor.live;

import dev.ponder.design.Design;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
import dev.ponder.link.Message;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable view of all that is known of the game. The last values stay when the game disconnects.
 *
 * @param message the state in a sentence
 * @param game the game's name; may be empty
 * @param otherBrains the names of those that the game serves besides this one
 * @param design the design that the game runs, if it has sent it
 * @param agent the id of the chosen agent, which the game may not have now
 * @param frame the chosen agent's latest frame
 * @param arrived when that frame came
 * @param fault why the latest bad message was skipped
 * @param inputs the inputs seen in the chosen agent's frames
 * @param history every agent's history; empty unless the client keeps it
 * @param can the requests that the game accepts, of "design", "pause", "force" and "select"
 * @param paused whether an editor has the game paused
 * @param refusal why a request failed, until a later one succeeds
 * @param sending whether a design that was sent is still unanswered
 */
public record LiveSnapshot(
        LinkState state,
        String message,
        String game,
        List<String> otherBrains,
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
