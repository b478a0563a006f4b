package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.Args;
import dev.ponder.program.CompiledTask;
import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/** Takes one action at a time through its life: started, stepped, and stopped exactly once. Nothing it throws gets out. */
public final class ActionRunner {
    private final BrainCore brain;
    private @Nullable Object wrapper;
    private @Nullable ActionCallback action;
    private @Nullable CompiledTask task;
    private Args args = Args.NONE;
    private @Nullable TargetCore target;
    private double elapsed;
    private double dt;
    private @Nullable String reason;
    private @Nullable Exception thrown;

    ActionRunner(BrainCore brain) {
        this.brain = brain;
    }

    /** Returns the object that stands for it in the public API. */
    public Object wrapper() {
        return requireNonNull(wrapper);
    }

    public void setWrapper(Object wrapper) {
        this.wrapper = wrapper;
    }

    public CompiledTask task() {
        return requireNonNull(task);
    }

    public Args args() {
        return args;
    }

    public @Nullable TargetCore target() {
        return target;
    }

    public double elapsed() {
        return elapsed;
    }

    public double dt() {
        return dt;
    }

    /** Takes the action's own words for why this step fails. */
    public void setReason(String reason) {
        this.reason = reason;
    }

    @Nullable
    String reason() {
        return reason;
    }

    @Nullable
    Exception thrown() {
        return thrown;
    }

    TaskStatus start(CompiledTask newTask, Args newArgs, @Nullable TargetCore newTarget) {
        task = newTask;
        args = newArgs;
        target = newTarget;
        elapsed = 0;
        dt = 0;
        reason = null;
        thrown = null;
        try {
            action = brain.callbacks().action(brain.design().actionKey(newTask));
            action.start(this);
            return TaskStatus.RUNNING;
        } catch (Exception e) {
            return failWith(e);
        }
    }

    TaskStatus step(double seconds) {
        dt = seconds;
        elapsed += seconds;
        reason = null;
        try {
            return requireNonNull(action).step(this);
        } catch (Exception e) {
            return failWith(e);
        }
    }

    /** Stops the action if one was started, and returns how it ended: as given, unless stopping it throws. */
    TaskStatus stop(TaskStatus status) {
        ActionCallback stopping = action;
        action = null;
        try {
            if (stopping != null) {
                stopping.stop(this, status);
            }
            return status;
        } catch (Exception e) {
            return failWith(e);
        }
    }

    private TaskStatus failWith(Exception exception) {
        brain.events().logOnce("the action " + Names.quoted(task().body().action()), exception);
        thrown = thrown == null ? exception : thrown;
        return TaskStatus.FAILURE;
    }
}
