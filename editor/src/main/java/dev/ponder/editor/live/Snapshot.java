package dev.ponder.editor.live;

import dev.ponder.design.Design;
import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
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
 */
public record Snapshot(
        LinkState state,
        String message,
        String game,
        @Nullable Design design,
        List<AgentInfo> agents,
        @Nullable String agent,
        @Nullable Frame frame,
        @Nullable Instant arrived,
        @Nullable String fault,
        SeenInputs inputs) {
    /** Returns the chosen agent's entry, or null if the game does not have it now. */
    public @Nullable AgentInfo chosen() {
        return agents.stream()
                .filter(info -> info.id().equals(agent))
                .findFirst()
                .orElse(null);
    }
}
