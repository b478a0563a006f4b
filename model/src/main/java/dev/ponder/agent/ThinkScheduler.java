package dev.ponder.agent;

import dev.ponder.plan.Budget;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Shares out each frame's thinking among a brain's agents, and steps them all. */
public final class ThinkScheduler {
    private final BrainCore brain;
    private final Roster roster;
    private final int maxThinks;
    private final long perFrame;
    private final Budget budget = new Budget();
    /** Reads time or work; null if thinks are counted, and never paused. */
    private @Nullable LongSupplier meter;

    private long began;
    private int thinks;

    private ThinkScheduler(BrainCore brain, int maxThinks, long perFrame) {
        this.brain = brain;
        this.maxThinks = maxThinks;
        this.perFrame = perFrame;
        roster = brain.roster();
    }

    public static ThinkScheduler byCount(BrainCore brain, int thinks) {
        return new ThinkScheduler(brain, thinks, 0);
    }

    public static ThinkScheduler byTime(BrainCore brain, long nanos, LongSupplier nanoClock) {
        ThinkScheduler scheduler = new ThinkScheduler(brain, Integer.MAX_VALUE, nanos);
        scheduler.meter = nanoClock;
        return scheduler;
    }

    public static ThinkScheduler byWork(BrainCore brain, long work) {
        ThinkScheduler scheduler = new ThinkScheduler(brain, Integer.MAX_VALUE, work);
        scheduler.meter = scheduler.budget::spent;
        return scheduler;
    }

    public void update(double dt) {
        AgentCore.requireDuration(dt);
        think();
        double end = roster.time() + dt;
        List<AgentCore> agents = roster.all();
        for (int i = 0; i < agents.size(); i++) {
            agents.get(i).step(dt);
        }
        roster.reach(end);
    }

    /** Returns how many agents thought. Paused searches and new thinks have half of the frame each, and either may use what the other leaves. */
    public int think() {
        PausedAgents paused = brain.paused();
        paused.setPausing(meter != null);
        roster.beginRound();
        thinks = 0;
        began = meter == null ? 0 : meter.getAsLong();
        int resumable = meter == null ? 0 : paused.size();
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
        for (AgentCore agent = roster.nextInRound(); agent != null; agent = roster.nextInRound()) {
            if (meter == null
                    || agent.pauseState() == PausedAgents.State.NONE
                    || agent.pauseState() == PausedAgents.State.WAITING) {
                think(agent, share);
                if (thinks == maxThinks || !isWithin(share)) {
                    return;
                }
            }
        }
    }

    private void think(AgentCore agent, long share) {
        budget.spend(1);
        agent.think(meter == null ? brain.unlimited() : budget.allowUntil(meter, began + share));
        thinks++;
    }

    private boolean isWithin(long share) {
        return meter == null || meter.getAsLong() - began < share;
    }
}
