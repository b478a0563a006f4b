package dev.ponder.agent;

import dev.ponder.plan.Budget;
import dev.ponder.score.Blackboard;
import dev.ponder.text.Names;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The AI of one character: its blackboard, its current goal and plan, and its cooldowns. */
public final class AgentCore extends InputStore {
    public final String id;
    public final GoalTimers timers;
    public final PlanRunner runner;
    public final ActiveGoal active;
    public final Perception perception;
    public String name;

    /** Its profile and traits, as the design spells them. */
    public ProfileKey profile;

    public boolean despawned;

    final AgentClaims claims;

    /** A forced goal that waits for a task which may not be interrupted. */
    @Nullable
    ForcedGoal pendingForce;

    /** A choice that is paused, or that is made and waits for such a task. */
    @Nullable
    GoalSelector selector;

    PausedAgents.State pauseState = PausedAgents.State.NONE;

    /** Whether it is within a think or a step. */
    boolean busy;

    /** Its neighbours in the {@link AgentRoster}'s ring, and the last rounds in which it had its turn and thought out of turn. */
    AgentCore nextInTurn = this;

    AgentCore previousInTurn = this;
    long round;
    long earlyRound = -1;

    /** Whether it is queued to think out of turn. */
    boolean soon;

    /** Whether a think was put off by a task that may not be interrupted. */
    boolean thinkDeferred;

    /** Whether it has views of shared targets to give back. */
    boolean gathered;

    /** Its position in the save that is being written. */
    int savedAt;

    /** Where its events wait while another thread chooses for it. */
    @Nullable
    Queue<AgentEvent> heldEvents;

    /** What the think in progress may spend. */
    private @Nullable Budget thinkBudget;

    /** The {@link SharedTargets#removals} that it has taken in. */
    private long removalsSeen = -1;

    AgentCore(BrainCore brain, String id, ProfileKey key) {
        super(
                brain,
                false,
                Blackboard.ofAgent(
                        brain.design.tables, brain.design.profile(key).source()));
        this.id = id;
        name = id;
        profile = brain.design.spelling(key);
        // Those that a step needs come first, to lie together in memory.
        timers = new GoalTimers(brain.design.tasks.length, brain.time);
        runner = new PlanRunner(this);
        active = new ActiveGoal(this);
        claims = new AgentClaims(this);
        perception = new Perception(this, brain.design.profile(key));
    }

    static void requireDuration(double dt) {
        if (!Double.isFinite(dt) || dt < 0) {
            throw new IllegalArgumentException("dt must be 0 or more seconds, not " + dt);
        }
    }

    /** Thinks, or goes on thinking, until it has chosen or the budget is spent. With no limit it starts from the present state. */
    public void think(Budget budget) {
        enter();
        try {
            thinkBudget = budget;
            if (budget == brain.unlimited) {
                dropSelector();
            }
            if (!despawned) {
                reconsider();
                runner.repair.advance(budget);
            }
        } finally {
            thinkBudget = null;
            leave();
        }
    }

    public void step(double dt) {
        requireDuration(dt);
        enter();
        try {
            if (thinkDeferred && active.goal != null && runner.phase != PlanRunner.Phase.ACTING) {
                reconsider();
            }
            if (!despawned) {
                timers.now += dt;
                brain.time = Math.max(brain.time, timers.now);
            }
            if (!despawned && active.goal != null) {
                runner.step(dt);
                active.endIfDone();
            }
        } finally {
            leave();
        }
    }

    /** Makes that its goal until it ends. A {@link RefusalException} changes nothing. */
    public void force(ForcedGoal order) {
        call(() -> {
            if (despawned) {
                throw new RefusalException(name + " has been despawned");
            }
            order.apply(this);
            thinkDeferred |= pendingForce != null;
        });
    }

    /** Takes {@link ForcedGoal#by}. */
    public void release(String by) {
        call(() -> ForcedGoal.cancel(this, by));
    }

    /** Ends its goal with no cooldown, even in a task that may not be interrupted. */
    public void interrupt() {
        call(() -> {
            dropSelector();
            active.drop("the game interrupts it");
        });
    }

    /** Takes one that {@link BrainCore#admit} has passed. It keeps its plan unless it no longer has the goal. */
    public void setProfile(ProfileKey key) {
        call(() -> {
            dropSelector();
            runner.repair.release();
            profile = brain.design.spelling(key);
            resetDefaults();
            perception.setProfile(brain.design.profile(profile));
            active.checkProfile();
            active.recoverFromSwap();
        });
    }

    /** Runs a change to it now or, from within its own action or listener, as soon as the think or step in progress returns. */
    public void whenFree(Runnable change) {
        perception.refuseWhileAsking();
        if (busy) {
            brain.defer(this, change);
        } else {
            change.run();
        }
    }

    /** Returns what it would see if it thought now, as that function reads it. */
    public <T> T look(Function<AgentCore, T> reader) {
        boolean nested = busy;
        busy = true;
        try {
            perception.refresh();
            return reader.apply(this);
        } finally {
            busy = nested;
            if (!nested) {
                perception.targets.release(null);
            }
        }
    }

    public void thinkSoon() {
        brain.roster.hurry(this);
    }

    public void note(String text) {
        if (hasListeners()) {
            emit(AgentEvent.note(this, () -> text, null));
        }
    }

    public void despawn() {
        if (!despawned) {
            despawned = true;
            brain.roster.remove(this);
            brain.paused.remove(this);
            settle();
        }
    }

    /** Takes it out of play with no call to the game. */
    void discard() {
        despawned = true;
        active.goal = null;
        runner.aim(null);
        runner.cursor.clear();
        runner.repair.release();
        dropSelector();
        claims.releaseAll();
        brain.paused.remove(this);
    }

    @Override
    public double answer(int slot) {
        return perception.ask(slot, null);
    }

    @Override
    Blackboard defaults(LoadedDesign next) {
        return Blackboard.ofAgent(next.tables, next.profile(profile).source());
    }

    /** Returns what a search that starts now may spend. */
    Budget budget() {
        return thinkBudget != null ? thinkBudget : brain.paused.stepBudget(this);
    }

    public boolean isSearching() {
        return selector != null || runner.repair.search != null;
    }

    /** Returns whether a think would do nothing but choose, which another thread can do for it. */
    boolean isFreeToChoose() {
        return !despawned
                && !busy
                && !isSearching()
                && pendingForce == null
                && !active.forced
                && removalsSeen == brain.shared.removals
                && (runner.phase == PlanRunner.Phase.READY || runner.phase == PlanRunner.Phase.ACTING)
                && runner.cursor.isInterruptible();
    }

    /** Takes up what another thread has chosen for it. Returns false if a place that this needs has been taken since. */
    boolean takeUp(GoalChoice choice) {
        enter();
        try {
            boolean granted = choice.takeClaims(this);
            if (granted) {
                choice.takeUp(this);
            }
            return granted;
        } finally {
            leave();
        }
    }

    void noticeRemovals() {
        if (removalsSeen != brain.shared.removals) {
            removalsSeen = brain.shared.removals;
            perception.targets.removeStaleViews();
        }
    }

    void dropSelector() {
        if (selector != null) {
            selector.release();
            selector = null;
        }
    }

    boolean hasListeners() {
        return brain.events.hasListeners();
    }

    void emit(AgentEvent event) {
        if (heldEvents != null) {
            heldEvents.add(event);
        } else {
            brain.events.dispatch(event);
        }
    }

    void emitError(String thrower, Exception thrown) {
        emit(AgentEvent.error(this, thrower, thrown));
    }

    /** Moves over to the brain's new design. What that does to the current goal is left for {@link #settle}. */
    void migrate(DesignChanges changes) {
        dropSelector();
        runner.repair.release();
        profile = brain.design.spelling(profile);
        timers.migrate(changes);
        perception.setProfile(brain.design.profile(profile));
        active.migrate(changes);
    }

    /**
     * Ends a goal whose target, agent or design is gone: at once, or else as soon as the action or listener in progress
     * returns.
     */
    void settle() {
        if (!busy) {
            enter();
            leave();
        }
    }

    private void reconsider() {
        perception.refresh();
        if (active.goal != null) {
            runner.catchUp();
            active.endIfDone();
            active.checkTargets();
        }
        thinkDeferred = !runner.cursor.isInterruptible();
        if (despawned || (thinkDeferred && selector == null)) {
            return;
        }
        ForcedGoal waiting = pendingForce;
        if (waiting != null) {
            pendingForce = null;
            try {
                waiting.apply(this);
            } catch (RefusalException e) {
                note(e.errors[0]);
            }
        }
        if (!active.forced) {
            // The goal may just have ended.
            perception.fillTimerInputs();
            GoalSelector choice =
                    selector != null ? selector : brain.design.takeSelector().begin(this, brain.random);
            selector = null;
            choice.select(budget(), !thinkDeferred);
        }
    }

    private void call(Runnable change) {
        enter();
        try {
            change.run();
        } finally {
            leave();
        }
    }

    private void enter() {
        if (busy) {
            throw new IllegalStateException("agent " + Names.quoted(id)
                    + " cannot think or step from within its own action, predicate or listener");
        }
        busy = true;
        brain.calls++;
        noticeRemovals();
        active.recoverFromSwap();
    }

    private void leave() {
        try {
            active.checkTargets();
            if (despawned) {
                dropSelector();
            }
            if (gathered) {
                perception.targets.release(null);
            }
        } finally {
            busy = false;
            brain.calls--;
        }
        brain.applyDeferred();
    }
}
