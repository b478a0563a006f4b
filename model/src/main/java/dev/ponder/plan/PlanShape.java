package dev.ponder.plan;

import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;

/** Checks that a plan from a saved game is one that the planner could have made. */
public final class PlanShape {
    private PlanShape() {}

    /** Takes how many of the first nodes have started. Those may lack their first steps. */
    public static boolean isSound(Plan plan, CompiledTask[] tasks, int goal, int started) {
        int last = -1;
        int node = 0;
        while (node >= 0 && node < plan.size() && (last < 0 || plan.isHelper(last))) {
            last = node;
            node = plan.position(node) == 0 ? endOfSound(plan, tasks, node, 0, started) : -1;
        }
        return node == plan.size() && last >= 0 && !plan.isHelper(last) && plan.task(last) == goal;
    }

    public static boolean beginsWith(Plan plan, Plan first) {
        boolean same = plan.size() >= first.size();
        for (int node = 0; same && node < first.size(); node++) {
            same = plan.task(node) == first.task(node) && plan.depth(node) == node;
        }
        return same;
    }

    /** Returns the first node after one and all that is inside it, or -1 if any of that is unsound. */
    private static int endOfSound(Plan plan, CompiledTask[] tasks, int node, int depth, int started) {
        if (plan.depth(node) != depth || depth > Planner.MAX_TASKS) {
            return -1;
        }
        CompiledTask task = tasks[plan.task(node)];
        int[] children = task.body().children();
        boolean choice = task.kind() == TaskKind.ABSTRACT;
        int inner = node + 1;
        boolean hasInner = inner < plan.size() && plan.depth(inner) > depth;
        int position = hasInner && (choice || node < started) ? plan.position(inner) : 0;
        int end = choice ? position + 1 : children.length;
        for (; position < end; ) {
            if (inner < 0
                    || inner == plan.size()
                    || position >= children.length
                    || plan.position(inner) != position
                    || !(plan.isHelper(inner) || plan.task(inner) == children[position])) {
                return -1;
            }
            position += plan.isHelper(inner) ? 0 : 1;
            inner = endOfSound(plan, tasks, inner, depth + 1, started);
        }
        return position == end ? inner : -1;
    }
}
