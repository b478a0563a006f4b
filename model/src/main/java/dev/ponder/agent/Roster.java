package dev.ponder.agent;

import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A brain's agents. They may come and go while it is being walked. */
public final class Roster {
    private final Map<String, AgentCore> byId = new LinkedHashMap<>();
    // A queue and not a cursor: newcomers wait behind everyone, so no stream of them can starve the rest.
    private final Deque<AgentCore> waiting = new ArrayDeque<>();
    private final Deque<AgentCore> served = new ArrayDeque<>();
    private @Nullable List<AgentCore> all;
    private double time;

    public @Nullable AgentCore find(String id) {
        return byId.get(id);
    }

    /** Returns a list that never changes, and the same one until an agent comes or goes. */
    public List<AgentCore> all() {
        if (all == null) {
            all = new ArrayList<>(byId.values());
        }
        return all;
    }

    void add(AgentCore agent) {
        if (byId.putIfAbsent(agent.id(), agent) != null) {
            throw new IllegalArgumentException("there is already an agent with the id " + Names.quoted(agent.id()));
        }
        served.addLast(agent);
        all = null;
    }

    void remove(AgentCore agent) {
        byId.remove(agent.id());
        waiting.remove(agent);
        served.remove(agent);
        all = null;
    }

    void beginRound() {
        while (!served.isEmpty()) {
            waiting.addLast(served.removeFirst());
        }
    }

    /** Returns the agent that has waited longest to think, or null if all have had a turn since the round began. */
    @Nullable
    AgentCore nextInRound() {
        AgentCore next = waiting.pollFirst();
        if (next != null) {
            served.addLast(next);
        }
        return next;
    }

    /** Returns the furthest that any clock has got, which is where a newcomer's starts. */
    double time() {
        return time;
    }

    void reach(double clock) {
        time = Math.max(time, clock);
    }
}
