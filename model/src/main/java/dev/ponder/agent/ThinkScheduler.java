package dev.ponder.agent;

import dev.ponder.agent.PausedAgents.State;
import dev.ponder.plan.Budget;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Shares out each frame's thinking among a brain's agents, and steps them all. */
public final class ThinkScheduler {
    private final BrainCore brain;
    private final int maxThinks;
    private final long perFrame;
    private final Budget budget = new Budget();
    private final LongSupplier meter;
    private long began;
    private int thinks;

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

    public void update(double dt) {
        AgentCore.requireDuration(dt);
        think();
        double end = brain.time + dt;
        List<AgentCore> agents = brain.roster.all();
        for (int i = 0; i < agents.size(); i++) {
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
        takeTurns(resumable == 0 ? perFrame : perFrame / 2);
        for (int i = 0; i < resumable && (i == 0 || isWithin(perFrame)); i++) {
            think(paused.next(), perFrame);
        }
        if (resumable > 0 && isWithin(perFrame)) {
            takeTurns(perFrame);
        }
        paused.passOnPlaces();
        return thinks;
    }

    private void takeTurns(long share) {
        for (AgentCore agent = brain.roster.nextInRound(); agent != null; agent = brain.roster.nextInRound()) {
            if (maxThinks > 0 || agent.pauseState == State.NONE || agent.pauseState == State.WAITING) {
                think(agent, share);
                if (!isWithin(share)) {
                    return;
                }
            }
        }
    }

    private void think(AgentCore agent, long share) {
        budget.spend(1);
        agent.think(maxThinks > 0 ? brain.unlimited : budget.allowUntil(meter, began + share));
        thinks++;
    }

    private boolean isWithin(long share) {
        return maxThinks > 0 ? thinks < maxThinks : meter.getAsLong() - began < share;
    }
}
