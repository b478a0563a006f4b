package dev.ponder.agent;

import dev.ponder.agent.PausedAgents.State;
import dev.ponder.plan.Budget;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Shares out each frame's thinking among a brain's agents, and steps them all. */
public final class ThinkScheduler {
    private static final int MAX_COUNTED_BATCH = 2048;
    private static final int READ_AHEAD = 256;

    /** A budget is looked at only between batches. */
    private static final int MAX_BUDGETED_BATCH = 64;

    public final BrainCore brain;
    private final int maxThinks;
    private final long perFrame;
    private final Budget budget = new Budget();
    private final LongSupplier meter;
    private @Nullable ThinkBatch batch;
    private long began;
    private int thinks;

    /** Keeps the compiler from dropping the reads of {@link #readAhead}. */
    @SuppressWarnings("UnusedVariable")
    private int readSum;

    /**
     * Makes one that goes by a count of thinks, by time or by work.
     *
     * @param maxThinks 0 to go by {@code perFrame}, and to pause searches
     * @param nanoClock null if {@code perFrame} is an amount of work
     */
    public ThinkScheduler(BrainCore brain, int maxThinks, long perFrame, @Nullable LongSupplier nanoClock) {
        this.brain = brain;
        this.maxThinks = maxThinks;
        this.perFrame = perFrame;
        meter = nanoClock != null ? nanoClock : budget::spent;
    }

    /** Has agents choose on that many threads: the game's, and the rest the executor's. */
    public void useThreads(Executor executor, int threads) {
        batch = new ThinkBatch(
                brain, executor, threads, maxThinks > 0 ? Long.MAX_VALUE : PlanSearch.MIN_WORK, this::thinkAgain);
    }

    public void update(double dt) {
        AgentCore.requireDuration(dt);
        think();
        double end = brain.time + dt;
        List<AgentCore> agents = brain.roster.all();
        for (int i = 0; i < agents.size(); i++) {
            if (i % READ_AHEAD == 0) {
                readAhead(agents, i);
            }
            agents.get(i).step(dt);
        }
        brain.time = Math.max(brain.time, end);
    }

    /**
     * Returns how many agents thought. Paused searches and new thinks have half of the frame each, and either may use
     * what the other leaves.
     */
    public int think() {
        PausedAgents paused = brain.paused;
        paused.pausing = maxThinks == 0;
        brain.roster.round++;
        thinks = 0;
        began = meter.getAsLong();
        int resumable = paused.pausing ? paused.placed.size() : 0;
        long first = resumable == 0 ? perFrame : perFrame / 2;
        int early = takeEarlyTurns(first - first / 4);
        takeTurns(first);
        for (int i = 0; i < resumable && !paused.placed.isEmpty() && (i == 0 || isWithin(perFrame)); i++) {
            think(paused.next(), perFrame);
            thinks++;
        }
        if (resumable > 0 && isWithin(perFrame)) {
            takeTurns(perFrame);
        }
        paused.passOnPlaces();
        return early + thinks;
    }

    /** Lets those think that have asked to, and returns how many did. They do not count against a count of thinks. */
    private int takeEarlyTurns(long share) {
        AgentRoster roster = brain.roster;
        int count = 0;
        for (int left = roster.soon.size();
                left > 0 && !roster.soon.isEmpty() && (count == 0 || isWithin(share));
                left--) {
            AgentCore agent = roster.soon.remove();
            agent.soon = false;
            if (mayThink(agent)) {
                agent.earlyRound = roster.round;
                begin(agent, share);
                count++;
            }
        }
        finishBatch();
        return count;
    }

    private void takeTurns(long share) {
        for (AgentCore agent = brain.roster.nextInRound(); agent != null; agent = brain.roster.nextInRound()) {
            if (mayThink(agent)) {
                begin(agent, share);
                thinks++;
                if (!isWithin(share)) {
                    break;
                }
            }
        }
        finishBatch();
    }

    private boolean mayThink(AgentCore agent) {
        return agent.earlyRound != brain.roster.round
                && (maxThinks > 0 || agent.pauseState == State.NONE || agent.pauseState == State.WAITING);
    }

    private void begin(AgentCore agent, long share) {
        if (batch == null) {
            think(agent, share);
        } else if (batch.add(agent) == (maxThinks > 0 ? MAX_COUNTED_BATCH : MAX_BUDGETED_BATCH)) {
            finishBatch();
        }
    }

    private void finishBatch() {
        if (batch != null) {
            budget.spend(batch.run());
        }
    }

    private void thinkAgain(AgentCore agent) {
        think(agent, perFrame);
    }

    private void think(AgentCore agent, long share) {
        budget.spend(1);
        agent.think(maxThinks > 0 ? brain.unlimited : budget.allowUntil(meter, began + share));
    }

    private boolean isWithin(long share) {
        return maxThinks > 0 ? thinks < maxThinks : meter.getAsLong() - began < share;
    }

    /**
     * Reads a little of each object that the next steps need. A large crowd is not in the processor's cache, and these
     * reads wait for memory together, where those of one step after another would wait in turn.
     */
    private void readAhead(List<AgentCore> agents, int from) {
        int end = Math.min(agents.size(), from + READ_AHEAD);
        int sum = 0;
        for (int i = from; i < end; i++) {
            AgentCore agent = agents.get(i);
            ActionRunner action = agent.runner.action;
            sum += (int) (agent.timers.now + action.elapsed) + (agent.active.forced ? 1 : 0);
            sum += (agent.busy ? 1 : 0) + (agent.runner.mayHaveLostPick ? 1 : 0) + (action.isStarted() ? 1 : 0);
        }
        readSum = sum;
    }
}
