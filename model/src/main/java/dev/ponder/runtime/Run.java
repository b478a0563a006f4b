package dev.ponder.runtime;

import dev.ponder.agent.ActionRunner;
import dev.ponder.text.Names;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Action} is handed: who is acting, on what, with which {@code args} and for how long. An agent reuses
 * these from action to action, so read it during the call and do not keep it.
 *
 * @param <C> the game's own class of character
 */
public final class Run<C> {
    private final Agent<C> agent;
    private final ActionRunner runner;

    private Run(ActionRunner runner) {
        agent = Agent.of(runner.agent);
        this.runner = runner;
    }

    @SuppressWarnings("unchecked")
    static <C> Run<C> of(ActionRunner runner) {
        if (runner.wrapper == null) {
            runner.wrapper = new Run<C>(runner);
        }
        return (Run<C>) runner.wrapper;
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
        return Objects.requireNonNull(runner.task).name();
    }

    /** Returns whether it runs beside the plan's own action, as part of a task's {@code during}. */
    public boolean isDuring() {
        return runner.during;
    }

    /**
     * Returns this step's target: what a {@code pick} has given it, or else the goal's. It is null if there is neither. {@link
     * Agent#currentTarget} is always the goal's.
     */
    public @Nullable Target target() {
        return Target.of(runner.target);
    }

    /**
     * Returns the game's own object behind the {@link #target()}: {@code run.target(Book.class)}.
     *
     * @throws IllegalStateException if there is no target, or it is of another class; left uncaught, that fails the action
     */
    public <T> T target(Class<T> type) {
        Target target = target();
        if (target == null) {
            throw new IllegalStateException(
                    "the action needs a target, but its goal has no \"targets\" and its task no \"pick\"");
        }
        return target.object(type);
    }

    /** Returns the game seconds that this step covers; 0 before the first step. */
    public double dt() {
        return runner.dt;
    }

    /** Returns the game seconds since the action started, this step's included. */
    public double elapsed() {
        return runner.elapsed;
    }

    /**
     * Returns a number from the task's {@code args}, whose keys match in any letter case. With {@code "args":
     * {"seconds": 2}}, {@code run.arg("seconds", 1)} is 2. A step that has {@code args} of its own replaces the task's
     * whole. A value of another type throws, and so fails the action.
     */
    public double arg(String key, double otherwise) {
        Double given = typedArg(key, Double.class, "a number");
        return given == null ? otherwise : given;
    }

    /** Returns true or false from the task's {@code args}, as {@link #arg(String, double)} does a number. */
    public boolean arg(String key, boolean otherwise) {
        Boolean given = typedArg(key, Boolean.class, "true or false");
        return given == null ? otherwise : given;
    }

    /** Returns text from the task's {@code args}, as {@link #arg(String, double)} does a number. */
    public String arg(String key, String otherwise) {
        String given = typedArg(key, String.class, "text");
        return given == null ? otherwise : given;
    }

    /**
     * Returns the task's whole {@code args} as unmodifiable plain Java: a {@code Map}, {@code List}, {@code String}, {@code
     * Double} or {@code Boolean}, or null if it has none.
     */
    public @Nullable Object args() {
        return runner.args.value();
    }

    /**
     * Returns {@link Outcome#FAILURE}, with a reason for the designer to read: {@code return run.fail("the door is locked")}.
     */
    public Outcome fail(String reason) {
        runner.reason = reason;
        return Outcome.FAILURE;
    }

    private <T> @Nullable T typedArg(String key, Class<T> type, String typeInWords) {
        Object value = runner.args.byKey().get(key);
        if (value != null && !type.isInstance(value)) {
            throw new IllegalArgumentException("args: " + Names.quoted(key) + " must be " + typeInWords + ", not "
                    + (value instanceof String text ? Names.quoted(text) : value));
        }
        return type.cast(value);
    }
}
