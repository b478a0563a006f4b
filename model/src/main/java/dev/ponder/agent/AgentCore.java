package dev.ponder.agent;

import dev.ponder.plan.Budget;
import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledInput;
import dev.ponder.score.Blackboard;
import dev.ponder.text.Names;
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

    final AgentClaims claims = new AgentClaims(this);

    /** A forced goal that waits for a task which may not be interrupted. */
    @Nullable
    ForcedGoal pendingForce;
    /** A choice that is paused, or that is made and waits for such a task. */
    @Nullable
    GoalSelector selector;

    PausedAgents.State pauseState = PausedAgents.State.NONE;
    /** Whether it is within a think or a step. */
    boolean busy;
    /** Its neighbours in the {@link AgentRoster}'s ring, and the last round in which it had its turn. */
    AgentCore nextInTurn = this;

    AgentCore previousInTurn = this;
    long round;
    /** What the think in progress may spend. */
    private @Nullable Budget thinkBudget;

    private boolean thinkDeferred;

    AgentCore(BrainCore brain, String id, AgentProfile goals) {
        super(brain, false, Blackboard.ofAgent(brain.design.tables, goals.source()));
        this.id = id;
        name = id;
        profile = ProfileKey.of(goals);
        timers = new GoalTimers(brain.design.tasks.length, brain.time);
        runner = new PlanRunner(this);
        active = new ActiveGoal(this);
        perception = new Perception(this, goals);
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

    /** Makes that its goal until it ends; null lets go. A {@link RefusalException} changes nothing. */
    public void force(@Nullable ForcedGoal forcedGoal) {
        enter();
        try {
            if (forcedGoal == null) {
                ForcedGoal.cancel(this);
            } else {
                forcedGoal.apply(this);
                thinkDeferred |= pendingForce != null;
            }
        } finally {
            leave();
        }
    }

    public void note(String text) {
        if (hasListeners()) {
            emit(AgentEvent.Type.NOTE, active.name(), text, null);
        }
    }

    public void despawn() {
        if (!despawned) {
            despawned = true;
            brain.roster.remove(this);
            settle();
        }
    }

    @Override
    public double answer(CompiledInput predicate) {
        return perception.ask(predicate, null);
    }

    @Override
    Blackboard defaults(LoadedDesign next) {
        return Blackboard.ofAgent(next.tables, next.profile(profile).source());
    }

    /** Returns what a search that starts now may spend. */
    Budget budget() {
        return thinkBudget != null ? thinkBudget : brain.paused.stepBudget(this);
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

    void emit(AgentEvent.Type type, @Nullable String task, String text, @Nullable Exception thrown) {
        AgentEvent event = new AgentEvent(this, timers.now, type, task, null, text, thrown);
        brain.events.notifyObservers(event, false);
        brain.events.notifyListeners(event);
    }

    /** Moves over to the brain's new design. What that does to the current goal is left for {@link #settle}. */
    void migrate(DesignChanges changes) {
        dropSelector();
        runner.repair.release();
        AgentProfile goals = brain.design.profile(profile);
        profile = ProfileKey.of(goals);
        timers.migrate(changes);
        perception.migrate(goals);
        active.migrate(changes, goals);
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
                    selector != null ? selector : brain.design.takeSelector().begin(this);
            selector = null;
            choice.select(budget(), !thinkDeferred);
        }
    }

    private void enter() {
        if (busy) {
            throw new IllegalStateException("agent " + Names.quoted(id)
                    + " cannot think or step from within its own action, predicate or listener");
        }
        busy = true;
        active.recoverFromSwap();
    }

    private void leave() {
        try {
            active.checkTargets();
            if (despawned) {
                dropSelector();
            }
        } finally {
            busy = false;
        }
    }
}
