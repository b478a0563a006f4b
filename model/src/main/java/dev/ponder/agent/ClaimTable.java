package dev.ponder.agent;

import dev.ponder.score.Blackboard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which of a brain's agents hold a place in each target, by its id. */
public final class ClaimTable {
    private static final int MAX_SPARE_LISTS = 4096;

    /** It grows with every change. */
    long version;

    private final Map<String, List<AgentCore>> holders = new HashMap<>();

    private final Set<String> reserved = new HashSet<>();

    private int places;

    /** Says whether characters that this brain does not run have every place in a target, as a simulation's scenario can. */
    public void reserve(String id, boolean taken) {
        version += (taken ? reserved.add(id) : reserved.remove(id)) ? 1 : 0;
    }

    public List<AgentCore> holders(String id) {
        return holders.getOrDefault(id, Collections.emptyList());
    }

    /** Returns whether a target has no place left, and none is that agent's. */
    boolean isTaken(Blackboard target, AgentCore agent) {
        List<AgentCore> agents = holders(target.id());
        int capacity = target.kind() < 0 ? 1 : agent.brain.design.tables.kinds()[target.kind()].capacity();
        return (agents.size() >= capacity || (!reserved.isEmpty() && reserved.contains(target.id())))
                && !agents.contains(agent);
    }

    void add(String id, AgentCore agent) {
        // An empty list is kept for the next claim, until most are empty.
        if (holders.size() > 2 * places + MAX_SPARE_LISTS) {
            holders.values().removeIf(List::isEmpty);
        }
        holders.computeIfAbsent(id, unused -> new ArrayList<>(1)).add(agent);
        places++;
        version++;
    }

    void remove(String id, AgentCore agent) {
        holders(id).remove(agent);
        places--;
        version++;
    }
}
