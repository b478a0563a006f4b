package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.plan.Budget;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.ScoringContext;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Has some agents choose at once, on several threads, and then take up their choices in turn on the game's. Each chooses from
 * its own state and with its own random stream, so the result does not depend on the threads. One that has more to do than
 * choose, or whose state has changed before its turn, thinks on the game's thread.
 */
final class ThinkBatch {
    private static final int CHUNK = 4;

    /** One agent's think, and the state that it was made from. */
    private static final class Slot {
        @Nullable
        AgentCore agent;

        GoalChoice choice = new GoalChoice();

        /** Null if it has not chosen. */
        @Nullable
        ScoringContext context;

        @Nullable
        CompiledTask goal;

        long runs;
        long version;
        long work;
        boolean switches;
    }

    /** What one thread chooses with. */
    private final class Worker implements Runnable {
        final AtomicBoolean scheduled = new AtomicBoolean();

        private final Budget budget = new Budget();
        private final RandomSource random = new RandomSource(0);
        private ViewPool views = new ViewPool();
        private @Nullable GoalSelector selector;

        /** It may start late, and then helps with whichever batch is open. */
        @Override
        public void run() {
            try {
                for (int end = takeChunk(); end > 0; end = takeChunk()) {
                    int start = Math.max(0, end - CHUNK);
                    try {
                        for (int i = start; i < end; i++) {
                            choose(slots.get(i), i);
                        }
                    } finally {
                        unfinished.addAndGet(start - end);
                    }
                }
            } finally {
                scheduled.set(false);
            }
        }

        private void choose(Slot slot, int position) {
            AgentCore agent = requireNonNull(slot.agent);
            if (!agent.isFreeToChoose()) {
                return;
            }
            if (selector == null || selector.design != brain.design) {
                selector = new GoalSelector(brain.design);
                views = new ViewPool();
            }
            long before = budget.spent();
            random.seed(seed + position);
            selector.choice = slot.choice;
            agent.heldEvents = slot.choice.notes;
            agent.busy = true;
            try {
                agent.perception.refresh(views);
                boolean chosen = selector.begin(agent, random).run(budget.allow(allowance));
                agent.perception.targets.release(slot.choice);
                slot.context = chosen ? agent.perception.context : null;
            } finally {
                agent.busy = false;
                agent.heldEvents = null;
            }
            slot.switches = selector.switches();
            slot.goal = agent.active.goal;
            slot.runs = agent.timers.runs();
            slot.version = agent.board().version();
            slot.work = 1 + budget.spent() - before;
        }
    }

    private final BrainCore brain;
    private final Executor executor;
    private final long allowance;
    private final Consumer<AgentCore> thinkInTurn;
    private final List<Worker> workers = new ArrayList<>();
    private final List<Slot> slots = new ArrayList<>();
    private final AtomicInteger untaken = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private int size;
    private long seed;

    /** Takes the work that one agent may do before it is left to the game's thread. */
    ThinkBatch(BrainCore brain, Executor executor, int threads, long allowance, Consumer<AgentCore> thinkInTurn) {
        this.brain = brain;
        this.executor = executor;
        this.allowance = allowance;
        this.thinkInTurn = thinkInTurn;
        for (int i = 0; i < threads; i++) {
            workers.add(new Worker());
        }
    }

    /** Returns how many it now has. */
    int add(AgentCore agent) {
        if (size == slots.size()) {
            slots.add(new Slot());
        }
        agent.noticeRemovals();
        if (agent.runner.mayHaveLostPick || agent.runner.isOrphaned()) {
            agent.settle();
        }
        Slot slot = slots.get(size);
        slot.agent = agent;
        slot.context = null;
        slot.work = 0;
        return ++size;
    }

    /** Has all that were added think, and returns the work of their choices. */
    @SuppressWarnings("ThreadPriorityCheck") // The wait is one chunk long, too short to sleep.
    long run() {
        int count = size;
        size = 0;
        if (count == 0) {
            return 0;
        }
        seed = brain.random.next(48);
        unfinished.set(count);
        untaken.set(count);
        try {
            for (int i = 1; i < workers.size() && i * CHUNK < count; i++) {
                if (workers.get(i).scheduled.compareAndSet(false, true)) {
                    executor.execute(workers.get(i));
                }
            }
        } finally {
            workers.get(0).run();
            while (unfinished.get() > 0) {
                Thread.yield();
            }
        }
        long work = 0;
        for (int i = 0; i < count; i++) {
            work += slots.get(i).work;
            finish(slots.get(i));
        }
        return work;
    }

    /** Returns the end of the next chunk, counting down, or 0 if none is left. */
    private int takeChunk() {
        int end = untaken.get();
        while (end > 0 && !untaken.compareAndSet(end, Math.max(0, end - CHUNK))) {
            end = untaken.get();
        }
        return end;
    }

    private void finish(Slot slot) {
        AgentCore agent = requireNonNull(slot.agent);
        slot.choice.report(agent);
        agent.noticeRemovals();
        boolean stands = slot.context == agent.perception.context
                && slot.version == agent.board().version()
                && slot.goal == agent.active.goal
                && slot.runs == agent.timers.runs()
                && agent.isFreeToChoose();
        agent.thinkDeferred &= !stands;
        if (!stands || (slot.switches && !agent.takeUp(slot.choice))) {
            thinkInTurn.accept(agent);
        }
    }
}
