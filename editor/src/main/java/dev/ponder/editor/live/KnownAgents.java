package dev.ponder.editor.live;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.link.AgentInfo;
import dev.ponder.link.Frame;
import dev.ponder.situation.GoalTarget;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game's agents: those in its agent list, and those that are known only from their frames. */
final class KnownAgents {
    static final int MAX_LEARNED = 10_000;
    private static final int MAX_LEARNED_LENGTH = 1000;

    private final Map<String, AgentInfo> listed = new LinkedHashMap<>();
    private final Map<String, AgentInfo> learned = new LinkedHashMap<>();
    private @Nullable List<AgentInfo> all;

    void replace(List<AgentInfo> agents) {
        listed.clear();
        learned.clear();
        agents.forEach(agent -> listed.put(agent.id(), agent));
        all = null;
    }

    /** Returns whether the frame changed the list. */
    boolean learn(Frame frame) {
        GoalTarget current = frame.situation().current();
        String profile = requireNonNullElse(frame.situation().profile(), "");
        AgentInfo agent = new AgentInfo(frame.agent(), "", profile, current == null ? "" : current.task());
        int length =
                agent.id().length() + agent.profile().length() + agent.task().length();
        if (listed.containsKey(agent.id())
                || length > MAX_LEARNED_LENGTH
                || agent.equals(learned.put(agent.id(), agent))) {
            return false;
        }
        if (learned.size() > MAX_LEARNED) {
            learned.remove(learned.keySet().iterator().next());
        }
        all = null;
        return true;
    }

    List<AgentInfo> all() {
        if (all == null) {
            all = Stream.concat(listed.values().stream(), learned.values().stream())
                    .toList();
        }
        return all;
    }
}
