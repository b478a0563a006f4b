package dev.ponder.agent;

import dev.ponder.plan.Plan;
import dev.ponder.program.Args;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A plan and the place that an agent has reached in it: the tasks that it is inside, outermost first, and what comes next. */
public final class PlanCursor {
    /** Stands for no node. */
    public static final int NONE = -1;

    private final Plan plan = new Plan();
    /** The tasks that the plan is numbered by: those of the old design, after a swap that changes the plan, until that is given up. */
    private CompiledTask[] tasks = {};

    private TaskFrame[] frames = {};
    private int depth;
    private int next;
    private int step = NONE;

    public Plan plan() {
        return plan;
    }

    public CompiledTask taskAt(int node) {
        return tasks[plan.task(node)];
    }

    /** Returns the node of the simple task that started last, or {@link #NONE}. */
    public int step() {
        return step;
    }

    void clear() {
        plan.truncate(0);
        depth = 0;
        next = 0;
        step = NONE;
    }

    /** Takes a plan that begins with the tasks that it is inside. */
    void adopt(Plan rest, LoadedDesign design) {
        plan.copy(rest);
        tasks = design.tables().tasks();
        for (int level = 0; level < depth; level++) {
            frames[level].place(level, taskAt(level));
        }
        next = depth;
        step = NONE;
    }

    int depth() {
        return depth;
    }

    TaskFrame frame(int level) {
        return frames[level];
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
            frames[depth] = new TaskFrame();
        }
        TaskFrame frame = frames[depth++];
        frame.place(next, taskAt(next));
        step = frame.task().kind() == TaskKind.SIMPLE ? next : step;
        next++;
        return frame;
    }

    TaskFrame leave() {
        TaskFrame frame = frames[--depth];
        next = plan.end(frame.node());
        return frame;
    }

    void leaveAllInside(int level) {
        while (depth > level + 1) {
            leave();
        }
    }

    /** Returns the args that the innermost task runs with. */
    Args args() {
        int node = innermost().node();
        return depth == 1 || plan.isHelper(node)
                ? innermost().task().body().args()
                : frames[depth - 2].task().body().childArgs()[plan.position(node)];
    }

    /** Returns the position of the option that an abstract task has taken. A helper before the option has the same one. */
    int optionPosition(TaskFrame frame) {
        return plan.position(frame.node() + 1);
    }

    CompiledTask option(TaskFrame frame) {
        return tasks[frame.task().body().children()[optionPosition(frame)]];
    }

    void age(double seconds) {
        for (int level = 0; level < depth; level++) {
            frames[level].age(seconds);
        }
    }

    boolean isInterruptible() {
        for (int level = 0; level < depth; level++) {
            if (!frames[level].task().body().interruptible()) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether anything but its action can end a task that it is inside. */
    boolean isGuarded() {
        for (int level = 0; level < depth; level++) {
            CompiledTask task = frames[level].task();
            if (task.rules().during().length > 0
                    || task.body().timeout() < Double.POSITIVE_INFINITY
                    || task.body().preempt()) {
                return true;
            }
        }
        return false;
    }

    /** Adds the running nodes from the top down to that level. */
    void addPath(int lastLevel, Plan path) {
        for (int level = 0; level <= lastLevel; level++) {
            int node = frames[level].node();
            path.add(plan.task(node), plan.position(node), plan.isHelper(node), level);
        }
    }

    /** Moves over to a new design, at the same place. Returns false, and stays as it was, if a task of the plan has changed. */
    boolean follow(DesignChanges changes, LoadedDesign design) {
        if (!IntStream.range(0, plan.size()).map(plan::task).allMatch(changes::runsAlike)) {
            return false;
        }
        tasks = design.tables().tasks();
        for (int node = 0; node < plan.size(); node++) {
            plan.setTask(node, changes.position(plan.task(node)));
        }
        for (int level = 0; level < depth; level++) {
            frames[level].place(frames[level].node(), taskAt(frames[level].node()));
        }
        return true;
    }
}
