package dev.ponder.agent;

import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A brain's agents, and a ring in which they take turns to think. They may come and go while it is being walked. */
public final class AgentRoster {
    /** Whether an agent whose goal ends thinks soon. */
    public boolean idleFirst;

    /** Those that think out of turn, in the order in which they asked. */
    final Queue<AgentCore> soon = new ArrayDeque<>();

    private final Map<String, AgentCore> byId = new LinkedHashMap<>();
    private @Nullable List<AgentCore> all;
    /** The one that has waited longest. A newcomer goes in behind everyone, so that no stream of them can starve the rest. */
    private @Nullable AgentCore head;

    long round;

    public @Nullable AgentCore find(String id) {
        return byId.get(id);
    }

    /** Returns a list that never changes, and the same one until an agent comes or goes. */
    public List<AgentCore> all() {
        all = all != null ? all : new ArrayList<>(byId.values());
        return all;
    }

    void add(AgentCore agent) {
        if (byId.putIfAbsent(agent.id, agent) != null) {
            throw new IllegalArgumentException("there is already an agent with the id " + Names.quoted(agent.id));
        }
        all = null;
        enqueue(agent);
    }

    void hurry(AgentCore agent) {
        if (!agent.soon && !agent.despawned) {
            agent.soon = true;
            soon.add(agent);
        }
    }

    /** Returns them in the order of their next turns. */
    List<AgentCore> inTurn() {
        List<AgentCore> order = new ArrayList<>(byId.size());
        for (AgentCore agent = head; agent != null && order.size() < byId.size(); agent = agent.nextInTurn) {
            order.add(agent);
        }
        return order;
    }

    /** Replaces all its agents. It takes them in the order of spawning, and in that of their turns. */
    void replace(List<AgentCore> agents, List<AgentCore> turns) {
        byId.clear();
        soon.clear();
        all = null;
        head = null;
        agents.forEach(agent -> byId.put(agent.id, agent));
        turns.forEach(this::enqueue);
    }

    private void enqueue(AgentCore agent) {
        head = head != null ? head : agent;
        agent.round = round;
        link(head.previousInTurn, agent);
        link(agent, head);
    }

    void remove(AgentCore agent) {
        byId.remove(agent.id);
        if (agent.soon) {
            soon.remove(agent);
        }
        all = null;
        head = byId.isEmpty() ? null : head == agent ? agent.nextInTurn : head;
        link(agent.previousInTurn, agent.nextInTurn);
        link(agent, agent);
    }

    /** Returns the agent that has waited longest to think, or null if all have had a turn in this round. */
    @Nullable
    AgentCore nextInRound() {
        AgentCore next = head;
        if (next == null || next.round == round) {
            return null;
        }
        next.round = round;
        head = next.nextInTurn;
        return next;
    }

    private static void link(AgentCore first, AgentCore second) {
        first.nextInTurn = second;
        second.previousInTurn = first;
    }
}
