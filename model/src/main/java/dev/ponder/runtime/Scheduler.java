package dev.ponder.runtime;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Runs all of a brain's agents from one call a frame. Every agent steps in every frame, but they take turns to think,
 * so a crowd costs slower reactions and not a slower game.
 *
 * <p>Turns go round in order. At least one agent thinks in each frame and none twice. Agents may be spawned and despawned at any time: a
 * newcomer joins the back of the queue, so nobody is starved.
 */
public final class Scheduler {
    private final Roster<?> roster;
    private final int mostThinks;
    private final long budgetNanos;
    private final LongSupplier nanoClock;

    Scheduler(Brain<?> brain, int mostThinks, long budgetNanos, LongSupplier nanoClock) {
        this.mostThinks = mostThinks;
        this.budgetNanos = budgetNanos;
        this.nanoClock = nanoClock;
        roster = brain.roster();
    }

    /** Lets agents think until that much of the frame is spent, so that a faster machine thinks more often. */
    public static Scheduler byTime(Brain<?> brain, Duration budget) {
        if (budget.isNegative()) {
            throw new IllegalArgumentException("the budget cannot be negative");
        }
        return new Scheduler(brain, Integer.MAX_VALUE, TimeUnit.NANOSECONDS.convert(budget), System::nanoTime);
    }

    /** Lets that many agents think in each frame, and {@linkplain Brain#seed seeds} the brain, so that a run can be repeated exactly. */
    public static Scheduler byCount(Brain<?> brain, int thinksPerFrame, long seed) {
        if (thinksPerFrame < 1) {
            throw new IllegalArgumentException("at least one agent must think in a frame, not " + thinksPerFrame);
        }
        return new Scheduler(brain.seed(seed), thinksPerFrame, Long.MAX_VALUE, () -> 0);
    }

    /**
     * Runs one frame: some agents {@link #think}, and then all {@linkplain Agent#step step}.
     *
     * @param dt the game seconds since the last frame
     */
    public void update(double dt) {
        Agent.requireDuration(dt);
        think();
        double end = roster.time() + dt;
        List<? extends Agent<?>> agents = roster.all();
        for (int i = 0; i < agents.size(); i++) {
            agents.get(i).step(dt);
        }
        roster.reach(end);
    }

    /** Does only this frame's thinking, for a game that steps its agents itself. Returns how many thought. */
    public int think() {
        long began = nanoClock.getAsLong();
        int thinks = 0;
        roster.beginRound();
        do {
            Agent<?> agent = roster.nextInRound();
            if (agent == null) {
                break;
            }
            agent.think();
            thinks++;
        } while (thinks < mostThinks && nanoClock.getAsLong() - began < budgetNanos);
        return thinks;
    }
}
