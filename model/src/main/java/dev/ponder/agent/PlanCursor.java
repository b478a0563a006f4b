package dev.ponder.agent;

import dev.ponder.plan.Plan;
import dev.ponder.plan.PlanShape;
import dev.ponder.program.Args;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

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

    /** Returns whether a node is running or still to come. */
    boolean isPending(int node) {
        return node >= next || isRunning(node);
    }

    boolean isRunning(int node) {
        return plan.depth(node) < depth && frames[plan.depth(node)].node == node;
    }

    /** Returns whether a step that is still to come has that {@link Plan#target}. */
    boolean hasLaterStepWith(@Nullable Blackboard picked) {
        for (int node = next; node < plan.size(); node++) {
            if (plan.target(node) == picked && taskAt(node).kind() == TaskKind.SIMPLE) {
                return true;
            }
        }
        return false;
    }

    /** Returns how many of the running tasks, from the outermost, have a step still to come. */
    int depthWithSteps() {
        int least = depth;
        for (int node = next; node < plan.size(); node++) {
            least = Math.min(least, plan.depth(node));
            if (taskAt(node).kind() == TaskKind.SIMPLE) {
                return least;
            }
        }
        return 0;
    }

    boolean isInHelper() {
        boolean inside = false;
        for (int level = 0; level < depth; level++) {
            inside |= plan.isHelper(frames[level].node);
        }
        return inside;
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
            guarded |= task.rules().invariants().length > 0
                    || task.body().preempt()
                    || task.body().during().length > 0;
            guarded |= task.body().timeout() < Double.POSITIVE_INFINITY;
        }
        return guarded;
    }

    /** Adds the running nodes from the top down to that level. */
    void addPath(int lastLevel, Plan path) {
        for (int level = 0; level <= lastLevel; level++) {
            path.add(plan, frames[level].node, level);
        }
    }

    /** Adds the running nodes, and then those that are still to come, with or without the helpers among those. */
    void addPending(Plan pending, boolean withHelpers) {
        addPath(depth - 1, pending);
        int node = next;
        while (node < plan.size()) {
            if (plan.isHelper(node) && !withHelpers) {
                node = plan.end(node);
            } else {
                pending.add(plan, node, plan.depth(node));
                node++;
            }
        }
    }

    /** Moves over to a new design, at the same place. Returns false, and stays as it was, if a task of the plan has changed. */
    boolean migrate(DesignChanges changes) {
        for (int node = 0; node < plan.size(); node++) {
            if (!changes.runsAlike(plan.task(node))) {
                return false;
            }
        }
        tasks = changes.after.tasks;
        for (int node = 0; node < plan.size(); node++) {
            TargetCore picked = TargetCore.of(plan.target(node));
            plan.setTask(node, changes.position(plan.task(node)));
            if (picked != null) {
                plan.setTarget(node, picked.board());
            }
        }
        for (int level = 0; level < depth; level++) {
            frames[level].task = taskAt(frames[level].node);
        }
        return true;
    }

    void save(SaveWriter out) {
        plan.save(out);
        out.integer(next);
        out.integer(step);
        out.integer(depth);
        for (int level = 0; level < depth; level++) {
            frames[level].save(out);
        }
    }

    /** Takes the goal's position in the brain's design. Returns false, and has no plan, if that design changes the plan's tasks. */
    boolean restore(SaveReader in, int goal) {
        plan.restore(in, in.changes.before.tasks().size());
        next = in.below(plan.size() + 1);
        step = in.belowOrNone(next);
        depth = in.below(next + 1);
        in.require(
                (next == 0 || depth <= plan.depth(next - 1) + 1) && (next == plan.size() || plan.depth(next) <= depth),
                "a plan's place is not in it");
        frames = new TaskFrame[depth];
        for (int level = 0; level < depth; level++) {
            frames[level] = new TaskFrame(TaskFrame.UNKNOWN);
            frames[level].restore(in);
        }
        for (int node = 0; node < next; node++) {
            if (plan.depth(node) < depth) {
                frames[plan.depth(node)].node = node;
            }
        }
        if (goal < 0 || !migrate(in.changes)) {
            clear();
            return false;
        }
        in.require(
                PlanShape.isSound(plan, tasks, goal, next)
                        && (step < 0 || taskAt(step).kind() == TaskKind.SIMPLE),
                "a plan does not fit its tasks");
        return true;
    }
}
