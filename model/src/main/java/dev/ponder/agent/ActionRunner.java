package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.Args;
import dev.ponder.program.CompiledTask;
import dev.ponder.text.Names;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Takes one action at a time through its life: started, stepped, and stopped exactly once. Nothing it throws gets out. */
public final class ActionRunner {
    private static final DataInput NO_STATE = new DataInputStream(new ByteArrayInputStream(new byte[0]));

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
            // Only an action that could not be resumed has thrown and goes on.
            return thrown != null ? TaskStatus.FAILURE : requireNonNull(action).step(this);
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

    void save(SaveWriter out) throws IOException {
        out.flag(action != null);
        if (action != null) {
            out.integer(requireNonNull(task).index());
            out.target(target == null ? null : target.board());
            out.number(elapsed);
            out.number(dt);
            int place = out.reserve();
            action.save(this, out.data);
            out.fillSize(place);
        }
    }

    /** Returns whether one was running. The game resumes it only once the whole save has been taken. */
    boolean restore(SaveReader in) {
        if (!in.flag()) {
            return false;
        }
        int old = in.task();
        DesignOutline.TaskOutline was = in.changes.before.tasks().get(old);
        task = in.changes.runsAlike(old)
                ? brain.design.tasks[in.changes.position(old)]
                : CompiledTask.standIn(was.name(), was.action());
        args = task.body().args();
        target = in.target();
        elapsed = in.number();
        dt = in.number();
        byte[] state = in.block();
        in.afterwards.add(() -> resume(state));
        return true;
    }

    private void resume(byte[] state) {
        CompiledTask running = requireNonNull(task);
        String key =
                running.index() < 0 ? Names.key(running.body().action()) : brain.design.actionKeys[running.index()];
        try {
            if (running.index() >= 0 || brain.callbacks.hasAction(key)) {
                action = brain.callbacks.action(key);
                action.resume(
                        this, state.length == 0 ? NO_STATE : new DataInputStream(new ByteArrayInputStream(state)));
            }
        } catch (Exception e) {
            failWith(e);
        }
    }

    private TaskStatus failWith(Exception exception) {
        String name = requireNonNull(task).body().action();
        agent.emitError("the action " + Names.quoted(name), exception);
        thrown = thrown == null ? exception : thrown;
        return TaskStatus.FAILURE;
    }
}
