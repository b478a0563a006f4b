package dev.ponder.agent;

import dev.ponder.plan.Budget;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The agents whose searches go on in a later frame. A search takes memory, so only a few are kept, and the rest queue
 * for a place.
 */
final class PausedAgents {
    static final int MAX_PLACES = 8;

    /** An agent's state in this queue. */
    enum State {
        NONE,
        /** Its search was given up for want of a place. */
        WAITING,
        /** It has been given a place, and has yet to use it. */
        INVITED,
        PLACED
    }

    final Deque<AgentCore> placed = new ArrayDeque<>();
    /** Whether a scheduler will finish the searches that a step cannot. */
    boolean pausing;

    final Deque<AgentCore> waiting = new ArrayDeque<>();
    private final Budget allowance = new Budget();

    /** Returns what a search within a step may spend. An agent that could not keep a paused one does not start it. */
    Budget stepBudget(AgentCore agent) {
        long work = agent.pauseState == State.WAITING ? 0 : PlanSearch.MIN_WORK;
        return pausing ? allowance.allow(work) : agent.brain.unlimited;
    }

    /** Returns whether the agent may keep a paused search. If not, it joins the queue. */
    boolean admit(AgentCore agent) {
        if (agent.despawned) {
            return false;
        } else if (agent.pauseState == State.NONE) {
            boolean room = placed.size() < MAX_PLACES && waiting.isEmpty();
            (room ? placed : waiting).addLast(agent);
            agent.pauseState = room ? State.PLACED : State.WAITING;
        }
        return agent.pauseState != State.WAITING;
    }

    void remove(AgentCore agent) {
        if (agent.pauseState != State.NONE) {
            (agent.pauseState == State.WAITING ? waiting : placed).remove(agent);
            agent.pauseState = State.NONE;
        }
    }

    /** Returns the one with a place that has gone longest without a turn. */
    AgentCore next() {
        AgentCore agent = placed.removeFirst();
        placed.addLast(agent);
        agent.pauseState = State.PLACED;
        return agent;
    }

    /** Passes on the places that are no longer needed. A result that waits for an uninterruptible task gives way to a search. */
    void passOnPlaces() {

        for (int i = placed.size(); i > 0; i--) {
            AgentCore agent = placed.removeFirst();
            PlanSearch repair = agent.runner.repair.search;
            boolean searching =
                    (agent.selector != null && !agent.selector.hasChosen()) || (repair != null && !repair.ended);
            boolean mayKeepResult = waiting.isEmpty() || agent.runner.cursor.isInterruptible();
            if (agent.pauseState == State.INVITED || searching || (agent.isSearching() && mayKeepResult)) {
                placed.addLast(agent);
            } else {
                agent.dropSelector();
                agent.runner.repair.release();
                agent.pauseState = State.NONE;
            }
        }
        while (placed.size() < MAX_PLACES && !waiting.isEmpty()) {
            placed.addLast(waiting.removeFirst());
            placed.getLast().pauseState = State.INVITED;
        }
    }
}
