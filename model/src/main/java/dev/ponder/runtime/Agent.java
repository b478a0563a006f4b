package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Profile;
import dev.ponder.score.Facts;
import dev.ponder.score.Scene;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mind of one character: what it knows, what it is doing, and what it has lately done.
 *
 * <p>The game tells it the state of the world with {@code set} and {@link #addTarget}. {@link #think} then chooses a goal,
 * which is the costly part and need not happen every frame, and {@link #step} advances that goal's action, which should.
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
    private final @Nullable String profile;
    private final History history;
    private final Senses<C> senses;
    private final Chooser chooser;
    private final Endeavour<C> endeavour;
    private String name;
    private boolean busy;
    private boolean despawned;

    Agent(Brain<C> brain, String id, C self, int profileIndex) {
        super(brain, false, brain.blueprint().scorer().layout().newFacts());
        this.brain = brain;
        this.id = id;
        this.self = self;
        name = id;
        Blueprint blueprint = brain.blueprint();
        Profile kind = profileIndex == Scene.NONE
                ? null
                : blueprint.design().profiles().get(profileIndex);
        profile = kind == null ? null : kind.name();
        history = new History(blueprint.design().tasks().size(), brain.roster().time());
        Scene scene = new Scene(facts(), profileIndex, history);
        List<String> lacks =
                brain.abilities().lacks(blueprint, blueprint.scorer().goalsIn(scene));
        if (!lacks.isEmpty()) {
            throw new DesignException(blueprint.source() + " cannot run agent " + Names.quoted(id), lacks);
        }
        senses = new Senses<>(this, scene, history);
        chooser = new Chooser(blueprint.scorer(), scene, kind == null ? 0 : kind.variety(), brain.random());
        endeavour = new Endeavour<>(this, history);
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
     * Ranks its goals and takes up the best. If that is the goal in hand, on the same target, the action runs on undisturbed
     * and nothing is allocated. Otherwise the old action is stopped and the new one started; with no eligible goal, the
     * agent idles. While a task with {@code "interruptible": false} runs, this does nothing.
     */
    public void think() {
        enter();
        try {
            if (!despawned && endeavour.isInterruptible()) {
                reconsider();
            }
        } finally {
            leave();
        }
    }

    /**
     * Moves its clock on and steps its action once. When that ends, it has no goal until it next thinks.
     *
     * @param dt the game seconds since the last step
     */
    public void step(double dt) {
        requireDuration(dt);
        enter();
        try {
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

    /** Returns what the goal in hand is aimed at, or null. */
    public @Nullable Target currentTarget() {
        return endeavour.target();
    }

    /** Returns the name of the simple task whose action is running, or null. A goal that is a simple task is its own step. */
    public @Nullable String currentStep() {
        return currentGoal();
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

    boolean isDespawned() {
        return despawned;
    }

    void remove(Target target) {
        senses.remove(target);
        settle();
    }

    Situation situationNow() {
        senses.refresh();
        return situationAsLastSeen();
    }

    Situation situationAsLastSeen() {
        return senses.situation(endeavour.pursuit());
    }

    private void reconsider() {
        Routine goal = endeavour.goal();
        Target target = endeavour.target();
        int task = goal == null ? Scene.NONE : goal.index();
        Facts aim = target == null ? null : target.facts();
        senses.refresh();
        if (chooser.findsOtherThan(task, aim)) {
            Routine newGoal =
                    chooser.task() == Scene.NONE ? null : brain.blueprint().routine(chooser.task());
            Facts newAim = chooser.target();
            Event<C> event = brain.audience().isPresent()
                    ? new Event<>(
                            this,
                            Event.Kind.SWITCH,
                            newGoal == null ? null : newGoal.name(),
                            chooser.reason(task, aim),
                            null)
                    : null;
            endeavour.switchTo(newGoal, newAim == null ? null : senses.find(newAim.id()), event);
        }
    }

    /** Ends a goal that has lost its point: at once, or else as soon as the action or listener in progress returns. */
    private void settle() {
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
    }

    private void leave() {
        try {
            endeavour.dropIfMoot();
        } finally {
            busy = false;
        }
    }
}
