package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.plan.Budget;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/** The mind of one character: what it knows, what it is doing, and what it has lately done. */
public final class AgentCore extends InputStore {
    private final String id;
    private final GoalTimers timers;
    private final ActiveGoal active;
    private final Perception perception;
    private String name;
    private @Nullable String profile;
    /** An order that waits for a task which may not be interrupted. */
    private @Nullable ForcedGoal order;
    /** A choice that is paused, or that is made and waits for such a task. */
    private @Nullable GoalSelector selector;
    /** What the think in progress may spend. */
    private @Nullable Budget thinkBudget;

    private PausedAgents.State pauseState = PausedAgents.State.NONE;
    private boolean thinkOwed;
    private boolean busy;
    private boolean despawned;

    AgentCore(BrainCore brain, String id, @Nullable String profile) {
        super(brain, false, Blackboard.ofAgent(brain.design().tables()));
        this.id = id;
        name = id;
        CompiledProfile goals = brain.design().profile(profile);
        this.profile = profile == null ? null : goals.name();
        timers = new GoalTimers(
                brain.design().tables().tasks().length, brain.roster().time());
        active = new ActiveGoal(this);
        perception = new Perception(this, timers, goals);
    }

    public static void requireDuration(double dt) {
        if (!Double.isFinite(dt) || dt < 0) {
            throw new IllegalArgumentException("dt must be 0 or more seconds, not " + dt);
        }
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public void setName(String name) {
        this.name = name;
    }

    public @Nullable String profile() {
        return profile;
    }

    public GoalTimers timers() {
        return timers;
    }

    public ActiveGoal active() {
        return active;
    }

    public Perception perception() {
        return perception;
    }

    public boolean isDespawned() {
        return despawned;
    }

    /** Thinks to the end, from the present state. */
    public void think() {
        think(brain().unlimited());
    }

    public void step(double dt) {
        requireDuration(dt);
        enter();
        try {
            if (thinkOwed && active.isBetweenSteps()) {
                reconsider();
            }
            if (!despawned) {
                timers.advance(dt);
                brain().roster().reach(timers.now());
                active.step(dt);
            }
        } finally {
            leave();
        }
    }

    /** Makes that its goal until it ends; null lets go. A refusal changes nothing. */
    public void force(@Nullable ForcedGoal newOrder) throws RefusalException {
        enter();
        try {
            if (newOrder == null) {
                letGo();
            } else {
                obey(newOrder);
                thinkOwed |= order != null;
            }
        } finally {
            leave();
        }
    }

    public void note(String text) {
        if (isHeard()) {
            tell(AgentEvent.Type.NOTE, active.name(), text, null);
        }
    }

    public void despawn() {
        if (!despawned) {
            despawned = true;
            brain().roster().remove(this);
            settle();
        }
    }

    @Override
    public double answer(CompiledInput predicate) {
        return perception.ask(predicate, null);
    }

    @Override
    Blackboard defaults(CompiledDesign tables) {
        return Blackboard.ofAgent(tables);
    }

    /** Thinks, or goes on thinking, until it has chosen or the budget is spent. */
    void think(Budget budget) {
        enter();
        try {
            thinkBudget = budget;
            if (budget == brain().unlimited()) {
                dropSelector();
            }
            if (!despawned) {
                reconsider();
                active.runner().repair().advance(budget);
            }
        } finally {
            thinkBudget = null;
            leave();
        }
    }

    /** Returns what a search that starts now may spend. */
    Budget budget() {
        return thinkBudget != null ? thinkBudget : brain().paused().stepBudget(this);
    }

    PausedAgents.State pauseState() {
        return pauseState;
    }

    void setPauseState(PausedAgents.State state) {
        pauseState = state;
    }

    /** Returns whether it has a search that is paused, or whose result it has yet to take up. */
    boolean holdsSearch() {
        return selector != null || active.runner().repair().isOpen();
    }

    boolean isSearching() {
        return (selector != null && !selector.hasChosen())
                || active.runner().repair().isSearching();
    }

    void dropSearches() {
        dropSelector();
        active.runner().repair().release();
    }

    boolean isBusy() {
        return busy;
    }

    boolean isHeard() {
        return brain().events().isHeard();
    }

    void tell(AgentEvent.Type type, @Nullable String task, String text, @Nullable Exception thrown) {
        brain().events().tell(new AgentEvent(this, type, task, text, thrown));
    }

    /** Moves over to the brain's new design. What that does to the goal in hand is left for {@link #settle}. */
    void follow(DesignChanges changes) {
        CompiledProfile goals = brain().design().profile(profile);
        profile = profile == null ? null : goals.name();
        timers.follow(changes);
        perception.follow(goals);
        active.follow(changes, goals);
    }

    void remove(TargetCore target) {
        perception.remove(target);
        active.runner().forget(target);
        settle();
    }

    /** Ends a goal that has lost its point: at once, or else as soon as the action or listener in progress returns. */
    void settle() {
        if (!busy) {
            enter();
            leave();
        }
    }

    private void reconsider() {
        perception.refresh();
        active.catchUp();
        thinkOwed = !active.cursor().isInterruptible();
        if (despawned || (thinkOwed && selector == null)) {
            return;
        }
        ForcedGoal waiting = order;
        if (waiting != null) {
            order = null;
            try {
                obey(waiting);
            } catch (RefusalException e) {
                note(requireNonNull(e.getMessage()));
            }
        }
        if (!active.isForced()) {
            // The goal may just have ended.
            perception.fillTimerInputs();
            select();
        }
    }

    private void select() {
        GoalSelector choice = selector != null ? selector : brain().pool().takeSelector(this);
        selector = null;
        boolean chosen = choice.run(budget());
        if (chosen && choice.wantsSwitch() && !thinkOwed) {
            choice.switchGoal();
        } else if ((!chosen || choice.wantsSwitch()) && brain().paused().admit(this)) {
            choice.pause();
            selector = choice;
            choice.report();
            return;
        }
        choice.report();
        brain().pool().give(choice);
    }

    private void obey(ForcedGoal newOrder) throws RefusalException {
        CompiledGoal goal = newOrder.goal(this);
        CompiledTask task = brain().design().task(goal.task());
        PlanSearch search = brain().pool().takeSearch();
        try {
            TargetCore target = newOrder.plan(this, goal, search);
            String forced = ActiveGoal.label(task, TargetCore.boardOf(target)) + " is forced by the editor";
            order = null;
            dropSelector();
            if (task == active.goal() && target == active.target()) {
                active.setForced(true);
                note(forced + ", and carries on");
            } else if (active.cursor().isInterruptible()) {
                active.switchTo(
                        task,
                        target,
                        search.plan(),
                        forced + (active.goal() == null ? "" : ", in place of " + active.label()),
                        true);
            } else {
                order = newOrder;
                note(forced + ", and waits for a task that cannot be interrupted");
            }
        } finally {
            brain().pool().give(search);
        }
    }

    private void letGo() {
        String lifted = order != null ? order.label() : active.isForced() ? active.label() : null;
        order = null;
        active.setForced(false);
        if (lifted != null) {
            note("the editor lets go of " + lifted);
        }
    }

    private void dropSelector() {
        if (selector != null) {
            brain().pool().give(selector);
            selector = null;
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
            active.dropIfMoot();
            if (despawned) {
                dropSelector();
            }
        } finally {
            busy = false;
        }
    }
}
