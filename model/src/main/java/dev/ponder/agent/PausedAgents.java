package dev.ponder.agent;

import dev.ponder.plan.Budget;
import java.util.ArrayDeque;
import java.util.Deque;

/** The agents whose searches go on in a later frame. A search takes room, so only a few are kept, and the rest queue for a place. */
final class PausedAgents {
    static final int MAX_PLACES = 8;

    /** Where an agent stands with them. */
    enum State {
        NONE,
        /** Its search was given up for want of a place. */
        WAITING,
        /** It has been given a place, and has yet to use it. */
        INVITED,
        PLACED
    }

    private final Deque<AgentCore> placed = new ArrayDeque<>();
    private final Deque<AgentCore> waiting = new ArrayDeque<>();
    private final Budget allowance = new Budget();
    private boolean pausing;

    /** Says whether a scheduler will finish the searches that a step cannot. */
    void setPausing(boolean pausing) {
        this.pausing = pausing;
    }

    /** Returns what a search within a step may spend. An agent that could not keep a paused one does not start it. */
    Budget stepBudget(AgentCore agent) {
        return pausing
                ? allowance.allow(agent.pauseState() == State.WAITING ? 0 : PlanSearch.MIN_WORK)
                : agent.brain().unlimited();
    }

    /** Returns whether the agent may keep a paused search. If not, it joins the queue. */
    boolean admit(AgentCore agent) {
        if (agent.pauseState() == State.NONE) {
            boolean room = placed.size() < MAX_PLACES && waiting.isEmpty();
            (room ? placed : waiting).addLast(agent);
            agent.setPauseState(room ? State.PLACED : State.WAITING);
        }
        return agent.pauseState() != State.WAITING;
    }

    int size() {
        return placed.size();
    }

    /** Returns the one with a place that has gone longest without a turn. */
    AgentCore next() {
        AgentCore agent = placed.removeFirst();
        placed.addLast(agent);
        agent.setPauseState(State.PLACED);
        return agent;
    }

    /** Passes on the places that are no longer needed. A result that waits for an uninterruptible task gives way to a search. */
    void passOnPlaces() {
        for (int i = placed.size(); i > 0; i--) {
            AgentCore agent = placed.removeFirst();
            boolean mayKeepResult = waiting.isEmpty() || agent.active().cursor().isInterruptible();
            if (agent.pauseState() == State.INVITED || agent.isSearching() || (agent.holdsSearch() && mayKeepResult)) {
                placed.addLast(agent);
            } else {
                agent.dropSearches();
                agent.setPauseState(State.NONE);
            }
        }
        while (placed.size() < MAX_PLACES && !waiting.isEmpty()) {
            AgentCore agent = waiting.removeFirst();
            agent.setPauseState(State.INVITED);
            placed.addLast(agent);
        }
    }
}
