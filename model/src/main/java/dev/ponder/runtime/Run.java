package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/**
 * What an {@link Action} is handed: who is acting, on what, with which {@code args} and for how long. An agent reuses one
 * of these for all its actions, so read it during the call and do not keep it.
 *
 * @param <C> the game's own class of character
 */
public final class Run<C> {
    private final Agent<C> agent;
    private @Nullable Routine routine;
    private @Nullable Args args;
    private @Nullable Target target;
    private double elapsed;
    private double dt;
    private @Nullable String excuse;

    Run(Agent<C> agent) {
        this.agent = agent;
    }

    /** Returns the game's own character, as it was given to {@link Brain#spawn}. */
    public C self() {
        return agent.self();
    }

    /** Returns the agent that is acting. */
    public Agent<C> agent() {
        return agent;
    }

    /** Returns the name of the task that runs this action. Several tasks may share one action. */
    public String task() {
        return routine().name();
    }

    /** Returns the goal's target, or null if the goal has no {@code targets}. */
    public @Nullable Target target() {
        return target;
    }

    /**
     * Returns the game's own object behind the goal's target: {@code run.target(Book.class)}.
     *
     * @throws IllegalStateException if there is no target, or it is of another class; left uncaught, that fails the action
     */
    public <T> T target(Class<T> type) {
        if (target == null) {
            throw new IllegalStateException("the action needs a target, but its goal has no \"targets\"");
        }
        return target.object(type);
    }

    /** Returns the game seconds that this step covers; 0 before the first step. */
    public double dt() {
        return dt;
    }

    /** Returns the game seconds since the action started, this step's included. */
    public double elapsed() {
        return elapsed;
    }

    /**
     * Returns a number from the task's {@code args}, whose keys match in any letter case. With {@code "args": {"seconds": 2}},
     * {@code run.arg("seconds", 1)} is 2. A step that has {@code args} of its own replaces the task's whole. A value of another type throws, and so fails the action.
     */
    public double arg(String key, double otherwise) {
        Double given = requireNonNull(args).get(key, Double.class, "a number");
        return given == null ? otherwise : given;
    }

    /** Returns true or false from the task's {@code args}, as {@link #arg(String, double)} does a number. */
    public boolean arg(String key, boolean otherwise) {
        Boolean given = requireNonNull(args).get(key, Boolean.class, "true or false");
        return given == null ? otherwise : given;
    }

    /** Returns text from the task's {@code args}, as {@link #arg(String, double)} does a number. */
    public String arg(String key, String otherwise) {
        return requireNonNullElse(requireNonNull(args).get(key, String.class, "text"), otherwise);
    }

    /**
     * Returns the task's whole {@code args} as unmodifiable plain Java: a {@code Map}, {@code List}, {@code String}, {@code
     * Double} or {@code Boolean}, or null if it has none.
     */
    public @Nullable Object args() {
        return requireNonNull(args).whole();
    }

    /**
     * Returns {@link Outcome#FAILURE}, with a reason for the designer to read: {@code return run.fail("the door is locked")}.
     */
    public Outcome fail(String reason) {
        excuse = reason;
        return Outcome.FAILURE;
    }

    void begin(Routine newRoutine, Args newArgs, @Nullable Target newTarget) {
        args = newArgs;
        routine = newRoutine;
        target = newTarget;
        elapsed = 0;
        dt = 0;
        excuse = null;
    }

    void advance(double seconds) {
        dt = seconds;
        elapsed += seconds;
        excuse = null;
    }

    Routine routine() {
        return requireNonNull(routine);
    }

    @Nullable
    String excuse() {
        return excuse;
    }
}
