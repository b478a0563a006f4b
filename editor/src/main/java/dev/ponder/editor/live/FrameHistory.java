package dev.ponder.editor.live;

import dev.ponder.link.AgentInfo;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable snapshot of the frames kept for all of a game's agents.
 *
 * @param game the game's name; may be empty
 * @param agents those that have a track, even if they have left the game, in the order of their first frames
 * @param tracks by agent id
 */
public record FrameHistory(String game, List<AgentInfo> agents, Map<String, AgentTrack> tracks) {
    public static final FrameHistory EMPTY = new FrameHistory("", List.of(), Map.of());

    public FrameHistory {
        agents = List.copyOf(agents);
        tracks = Collections.unmodifiableMap(new LinkedHashMap<>(tracks));
    }

    /** Returns every agent's frames, track by track. */
    public Stream<StoredFrame> frames() {
        return tracks.values().stream().flatMap(track -> track.frames().stream());
    }

    public String nameOf(String agent) {
        return agents.stream()
                .filter(info -> info.id().equals(agent))
                .map(AgentInfo::label)
                .findFirst()
                .orElse(agent);
    }

    /** Returns the agent's track, which is empty if nothing is known of it. */
    public AgentTrack track(@Nullable String agent) {
        return tracks.getOrDefault(agent, AgentTrack.EMPTY);
    }
}
