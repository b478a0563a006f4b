package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.Args;
import dev.ponder.program.CompiledTask;
import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/** Takes one action at a time through its life: started, stepped, and stopped exactly once. Nothing it throws gets out. */
public final class ActionRunner {
    /** The object that stands for it in the public API. */
    public @Nullable Object wrapper;

    public final AgentCore agent;

    /** Whether it runs the actions of a {@code during}, and not the plan's own. */
    public final boolean during;

    public @Nullable CompiledTask task;
    public Args args = Args.NONE;
    public @Nullable TargetCore target;
    public double elapsed;
    public double dt;
    /** The action's own words for why this step fails. */
    public @Nullable String reason;

    @Nullable
    Exception thrown;

    private final BrainCore brain;
    private @Nullable ActionCallback action;

    ActionRunner(AgentCore agent, boolean during) {
        this.agent = agent;
        this.during = during;
        brain = agent.brain;
    }

    boolean isStarted() {
        return action != null;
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
            action = brain.callbacks.action(brain.design.actionKeys[newTask.index()]);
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
        String name = requireNonNull(task).body().action();
        brain.events.logOnce("the action " + Names.quoted(name), exception);
        thrown = thrown == null ? exception : thrown;
        return TaskStatus.FAILURE;
    }
}
