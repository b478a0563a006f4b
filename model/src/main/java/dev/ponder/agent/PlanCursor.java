package dev.ponder.agent;

import dev.ponder.plan.Plan;
import dev.ponder.program.Args;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A plan and the place that an agent has reached in it: the tasks that it is inside, outermost first, and what comes next. */
public final class PlanCursor {
    public final Plan plan = new Plan();
    /** The node of the simple task that started last, or -1. */
    public int step = -1;

    TaskFrame[] frames = {};
    int depth;
    /**
     * The tasks that the plan is numbered by: those of the old design, after a swap that changes the plan, until that
     * is given up.
     */
    private CompiledTask[] tasks = {};

    private int next;

    public CompiledTask taskAt(int node) {
        return tasks[plan.task(node)];
    }

    void clear() {
        plan.truncate(0);
        depth = 0;
        next = 0;
        step = -1;
    }

    /** Takes a plan that begins with the tasks that it is inside. */
    void adopt(Plan rest, CompiledTask[] itsTasks) {
        plan.copy(rest);
        tasks = itsTasks;
        for (int level = 0; level < depth; level++) {
            frames[level].node = level;
        }
        next = depth;
        step = -1;
    }

    TaskFrame innermost() {
        return frames[depth - 1];
    }

    /** Returns whether the innermost task or, with none, the plan has more to start. */
    boolean hasNext() {
        return next < plan.size() && plan.depth(next) == depth;
    }

    TaskFrame enterNext() {
        if (depth == frames.length) {
            frames = Arrays.copyOf(frames, depth + 1);
            frames[depth] = new TaskFrame(taskAt(next));
        }
        TaskFrame frame = frames[depth++];
        frame.task = taskAt(next);
        step = frame.task.kind() == TaskKind.SIMPLE ? next : step;
        frame.node = next++;
        return frame;
    }

    /** Leaves the running task at that level, and all inside it. */
    TaskFrame leave(int level) {
        depth = level;
        next = plan.end(frames[level].node);
        return frames[level];
    }

    /** Returns the args that the innermost task runs with. */
    Args args() {
        int node = innermost().node;
        boolean own = depth == 1 || plan.isHelper(node);
        return own ? taskAt(node).body().args() : frames[depth - 2].task.body().childArgs()[plan.position(node)];
    }

    /** Returns the position of the option that an abstract task has taken. A helper before the option has the same one. */
    int optionPosition(TaskFrame frame) {
        return plan.position(frame.node + 1);
    }

    CompiledTask option(TaskFrame frame) {
        return tasks[frame.task.body().children()[optionPosition(frame)]];
    }

    boolean isInterruptible() {
        boolean free = true;
        for (int level = 0; level < depth; level++) {
            free &= frames[level].task.body().interruptible();
        }
        return free;
    }

    /** Returns whether anything but its action can end a task that it is inside. */
    boolean isGuarded() {
        boolean guarded = false;
        for (int level = 0; level < depth; level++) {
            CompiledTask task = frames[level].task;
            guarded |= task.rules().during().length > 0 || task.body().preempt();
            guarded |= task.body().timeout() < Double.POSITIVE_INFINITY;
        }
        return guarded;
    }

    /** Adds the running nodes from the top down to that level. */
    void addPath(int lastLevel, Plan path) {
        for (int level = 0; level <= lastLevel; level++) {
            int node = frames[level].node;
            path.add(plan.task(node), plan.position(node), plan.isHelper(node), level);
        }
    }

    /** Moves over to a new design, at the same place. Returns false, and stays as it was, if a task of the plan has changed. */
    boolean migrate(DesignChanges changes) {
        if (!IntStream.range(0, plan.size()).map(plan::task).allMatch(changes::runsAlike)) {
            return false;
        }
        tasks = changes.after().tasks();
        IntStream.range(0, plan.size()).forEach(node -> plan.setTask(node, changes.position(plan.task(node))));
        Arrays.stream(frames, 0, depth).forEach(frame -> frame.task = taskAt(frame.node));
        return true;
    }
}
