package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.ThinkScheduler;
import java.time.Duration;
import java.util.concurrent.Executor;

/**
 * Runs all of a brain's agents from one call a frame. Every agent steps in every frame, but they take turns to think,
 * so a crowd costs slower reactions and not a slower game.
 *
 * <p>Turns go round in order. At least one agent thinks in each frame and none twice. Agents may be spawned and
 * despawned at any time: a newcomer joins the back of the queue, so nobody is starved.
 *
 * <p>{@link #byTime} and {@link #byWork} keep their budget however hard a plan is to find: the search pauses, and goes
 * on in a later frame. Meanwhile the agent goes on with what it was doing, and the plan is checked against the real
 * state before it starts.
 */
public final class Scheduler {
    private final ThinkScheduler core;

    Scheduler(ThinkScheduler core) {
        this.core = core;
    }

    /** Lets agents think until that much of the frame is spent, so that a faster machine thinks more often. */
    public static Scheduler byTime(Brain<?> brain, Duration budget) {
        if (budget.isNegative()) {
            throw new IllegalArgumentException("the budget cannot be negative");
        }
        long nanos = budget.compareTo(Duration.ofNanos(Long.MAX_VALUE)) < 0 ? budget.toNanos() : Long.MAX_VALUE;
        return new Scheduler(new ThinkScheduler(brain.core, 0, nanos, System::nanoTime));
    }

    /**
     * Lets agents think until that much work is done, and {@linkplain Brain#seed seeds} the brain, so that a run
     * repeats exactly on any machine. A unit of work is about what it takes to score one goal for one target, or to
     * check one condition.
     */
    public static Scheduler byWork(Brain<?> brain, long workPerFrame, long seed) {
        if (workPerFrame < 0) {
            throw new IllegalArgumentException("the budget cannot be negative");
        }
        return new Scheduler(new ThinkScheduler(brain.seed(seed).core, 0, workPerFrame, null));
    }

    /**
     * Lets that many agents think to the end in each frame, and {@linkplain Brain#seed seeds} the brain, so that a run
     * can be repeated exactly.
     */
    public static Scheduler byCount(Brain<?> brain, int thinksPerFrame, long seed) {
        if (thinksPerFrame < 1) {
            throw new IllegalArgumentException("at least one agent must think in a frame, not " + thinksPerFrame);
        }
        return new Scheduler(new ThinkScheduler(brain.seed(seed).core, thinksPerFrame, 0, null));
    }

    /**
     * Has each agent whose goal ends {@linkplain Agent#thinkSoon think soon}, so that a crowd which seldom thinks does not stand
     * idle. It returns this scheduler.
     */
    public Scheduler idleFirst() {
        core.brain.roster.idleFirst = true;
        return this;
    }

    /**
     * Has agents score and plan on several threads, and returns this scheduler. Each agent draws from a random stream of its own, and
     * the result is the same for any number of threads. Actions and listeners still run on the game's thread, but predicates, sensors and
     * the source of {@linkplain Brain#nearby nearby} targets are called on all of them, while nothing else of the game's runs.
     *
     * @param threads how many in all. The game's is one, and the executor runs the rest
     */
    public Scheduler onThreads(Executor executor, int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("there must be at least one thread, not " + threads);
        }
        core.useThreads(requireNonNull(executor), threads);
        return this;
    }

    /**
     * Runs one frame: some agents {@link #think}, and then all {@linkplain Agent#step step}.
     *
     * @param dt the game seconds since the last frame
     */
    public void update(double dt) {
        core.update(dt);
    }

    /** Does only this frame's thinking, for a game that steps its agents itself. Returns how many thought. */
    public int think() {
        return core.think();
    }
}
