package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Profile;
import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Layout;
import dev.ponder.former.score.Scene;
import dev.ponder.situation.Pursuit;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mind of one character: what it knows, what it is doing, and what it has lately done.
 *
 * <p>The game tells it the state of the world with {@code set} and {@link #addTarget}. {@link #think} then chooses a goal
 * and plans it, which is the costly part and need not happen every frame, and {@link #step} carries the plan out, which should.
 * A {@link Scheduler} makes both calls for all of a brain's agents.
 *
 * <p>An action or a listener may set inputs, add and remove targets, and spawn and despawn agents, its own included. It may
 * not call {@code think} or {@code step} on the agent that called it.
 *
 * @param <C> the game's own class of character
 */
public final class Agent<C> extends Knowledge {
    private final Brain<C> brain;
    private final String id;
    private final C self;
    private final History history;
    private final Senses<C> senses;
    private final Endeavour<C> endeavour;
    private final Compulsion<C> compulsion;
    private @Nullable String profile;
    private Planning planning;
    private Chooser chooser;
    private String name;
    private boolean thinkOwed;
    private boolean busy;
    private boolean despawned;

    Agent(Brain<C> brain, String id, C self, @Nullable String profile) {
        super(brain, false, brain.blueprint().scorer().layout().newFacts());
        this.brain = brain;
        this.id = id;
        this.self = self;
        name = id;
        this.profile = profile;
        Blueprint blueprint = brain.blueprint();
        List<String> lacks = brain.abilities().lacks(blueprint, blueprint.goals(profile));
        if (!lacks.isEmpty()) {
            throw new DesignException(blueprint.source() + " cannot run agent " + Names.quoted(id), lacks);
        }
        history = new History(blueprint, brain.roster().time());
        senses = new Senses<>(this, history);
        endeavour = new Endeavour<>(this, history);
        compulsion = new Compulsion<>(this, endeavour);
        prepareToChoose();
    }

    /** Returns its id, which no other agent of this brain has. */
    public String id() {
        return id;
    }

    /** Returns what the editor calls it: its id, unless it was {@link #named}. */
    public String name() {
        return name;
    }

    /** Gives it a name for people to read, and returns it. */
    public Agent<C> named(String displayName) {
        name = requireNonNull(displayName);
        return this;
    }

    /** Returns its profile as the design spells it, or null if it has none and so has every goal. */
    public @Nullable String profile() {
        return profile;
    }

    /** Returns the game's own character, as it was given to {@link Brain#spawn}. */
    public C self() {
        return self;
    }

    /**
     * Returns its clock in game seconds. That starts where the brain's other agents have got to, and only {@link #step} moves
     * it, so cooldowns and timeouts stand still while the game is paused.
     */
    public double time() {
        return history.now();
    }

    /**
     * Makes it aware of something that goals can be aimed at, until {@link Target#remove}.
     *
     * @param id any text that none of its other targets has
     * @param kind matched against each goal's {@code targets}
     * @param object the game's own object, which actions and predicates get back
     */
    public Target addTarget(String id, String kind, Object object) {
        return senses.add(id, kind, requireNonNull(object));
    }

    /** Returns its target with that id, or null. */
    public @Nullable Target target(String id) {
        return senses.find(id);
    }

    /** Returns its targets, oldest first. The list never changes, so targets can be removed in a loop over it. */
    public List<Target> targets() {
        return senses.all();
    }

    /**
     * Ranks its goals and takes up the best that has a plan. If that is the goal in hand, on the same target, its plan runs on undisturbed
     * and nothing is allocated. Otherwise the old action is stopped and the new plan's first one started; with no eligible goal, the
     * agent idles. A goal that had no plan is not planned again until something that its conditions read has changed.
     *
     * <p>While a task with {@code "interruptible": false} runs, the choice is put off until that ends.
     */
    public void think() {
        enter();
        try {
            if (!despawned) {
                reconsider();
            }
        } finally {
            leave();
        }
    }

    /**
     * Moves its clock on, checks the conditions of its running tasks and steps one action once. It plans, and so allocates, only to get
     * round a failure, go back to an earlier option or make a choice that was put off. When the goal ends, it has none until it next thinks.
     *
     * @param dt the game seconds since the last step
     */
    public void step(double dt) {
        requireDuration(dt);
        enter();
        try {
            if (thinkOwed && endeavour.isBetweenSteps()) {
                reconsider();
            }
            if (!despawned) {
                history.advance(dt);
                brain.roster().reach(history.now());
                endeavour.step(dt);
            }
        } finally {
            leave();
        }
    }

    /** Returns the name of the goal in hand, or null while it idles. */
    public @Nullable String currentGoal() {
        Routine goal = endeavour.goal();
        return goal == null ? null : goal.name();
    }

    /** Returns whether an editor has forced the goal in hand, which {@link #think} then keeps until it ends. */
    public boolean isForced() {
        return endeavour.isForced();
    }

    /** Returns what the goal in hand is aimed at, or null. */
    public @Nullable Target currentTarget() {
        return endeavour.target();
    }

    /**
     * Returns the name of the simple task that it is at, or null. A goal that is a simple task is its own step. One that has ended is
     * still the answer until the next frame starts another, so that an overlay does not flicker.
     */
    public @Nullable String currentStep() {
        return endeavour.course().stepName();
    }

    /** Reports something in the game's own words, to listeners and to the editor: "heard a noise". */
    public void note(String text) {
        if (brain.audience().isPresent()) {
            brain.audience().tell(new Event<>(this, Event.Kind.NOTE, currentGoal(), text, null));
        }
    }

    /** Stops its action and takes it out of the brain for good, which frees its id. It thinks and steps no more. */
    public void despawn() {
        if (!despawned) {
            despawned = true;
            brain.roster().remove(this);
            settle();
        }
    }

    /** Returns its {@link #name}. */
    @Override
    public String toString() {
        return name;
    }

    static void requireDuration(double dt) {
        if (!Double.isFinite(dt) || dt < 0) {
            throw new IllegalArgumentException("dt must be 0 or more seconds, not " + dt);
        }
    }

    Brain<C> brain() {
        return brain;
    }

    @Override
    Facts defaults(Layout layout) {
        return layout.newFacts();
    }

    Senses<C> senses() {
        return senses;
    }

    Planning planning() {
        return planning;
    }

    Course course() {
        return endeavour.course();
    }

    boolean isBusy() {
        return busy;
    }

    /** Moves over to the brain's new design. What that does to the goal in hand is left for {@link #settle}. */
    void follow(Blueprint old) {
        history.follow(brain.blueprint());
        senses.bind();
        prepareToChoose();
        endeavour.follow(old, chooser);
    }

    boolean isDespawned() {
        return despawned;
    }

    void remove(Target target) {
        senses.remove(target);
        planning.forget(target.facts());
        endeavour.forget(target);
        settle();
    }

    /** Makes that its goal until it ends; null lets go. */
    void force(@Nullable Pursuit order) throws RefusalException {
        enter();
        try {
            if (order == null) {
                compulsion.lift();
            } else {
                compulsion.impose(order);
                thinkOwed |= compulsion.isWaiting();
            }
        } finally {
            leave();
        }
    }

    Situation situationNow() {
        senses.refresh();
        return situationAsLastSeen();
    }

    Situation situationAsLastSeen() {
        return senses.situation(endeavour.pursuit());
    }

    private void prepareToChoose() {
        Blueprint blueprint = brain.blueprint();
        Profile kind = profile == null ? null : blueprint.design().profiles().get(blueprint.profile(profile));
        profile = kind == null ? null : kind.name();
        planning = new Planning(this, history);
        chooser = new Chooser(blueprint, senses.scene(), planning, kind == null ? 0 : kind.variety(), brain.random());
    }

    private void reconsider() {
        senses.refresh();
        endeavour.catchUp();
        thinkOwed = !endeavour.course().isInterruptible();
        if (thinkOwed || despawned) {
            return;
        }
        compulsion.catchUp();
        if (endeavour.isForced()) {
            return;
        }
        // The goal may just have ended.
        senses.fillAgentInputs();
        Routine goal = endeavour.goal();
        Target target = endeavour.target();
        int task = goal == null ? Scene.NONE : goal.index();
        Facts aim = target == null ? null : target.facts();
        if (!chooser.findsOtherThan(task, aim)) {
            planning.report();
            return;
        }
        Routine newGoal = chooser.goal();
        Facts newAim = chooser.target();
        Target newTarget = newAim == null ? null : senses.find(newAim.id());
        Event<C> event = brain.audience().isPresent()
                ? new Event<>(
                        this,
                        Event.Kind.SWITCH,
                        newGoal == null ? null : newGoal.name(),
                        chooser.reason(task, aim),
                        null)
                : null;
        planning.report();
        endeavour.switchTo(newGoal, newTarget, chooser.plan(), event);
    }

    /** Ends a goal that has lost its point: at once, or else as soon as the action or listener in progress returns. */
    void settle() {
        if (!busy) {
            enter();
            leave();
        }
    }

    private void enter() {
        if (busy) {
            throw new IllegalStateException("agent " + Names.quoted(id)
                    + " cannot think or step from within its own action, predicate or listener");
        }
        busy = true;
        endeavour.recoverFromSwap();
    }

    private void leave() {
        try {
            endeavour.dropIfMoot();
        } finally {
            busy = false;
        }
    }
}
