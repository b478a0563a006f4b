package dev.ponder.agent;

import dev.ponder.plan.Plan;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import org.jspecify.annotations.Nullable;

/**
 * A task of the plan whose picked target has been removed while a step still needs it.
 *
 * @param level that of the outermost running task which fails with it. It is the cursor's depth if the innermost one handles that
 */
record LostPick(CompiledTask task, int level) {
    /**
     * Returns the first, or null. One within an abstract or recursive task that has not started is left for that task to handle.
     *
     * @param acting whether the action of the cursor's step is still running
     */
    static @Nullable LostPick find(PlanCursor cursor, boolean acting) {
        Plan plan = cursor.plan;
        for (int node = 0; node < plan.size(); node++) {
            Blackboard picked = plan.target(node);
            if (picked != null && picked.isGone() && cursor.taskAt(node).pick() != null && cursor.isPending(node)) {
                boolean inUse = acting && plan.target(cursor.step) == picked;
                int level = failingLevel(cursor, node);
                if (inUse || (level >= 0 && cursor.hasLaterStepWith(picked))) {
                    return new LostPick(cursor.taskAt(node), level >= 0 ? level : cursor.depth - 1);
                }
            }
        }
        return null;
    }

    /** Returns -1 if the failure can wait. */
    private static int failingLevel(PlanCursor cursor, int picker) {
        int level = cursor.plan.depth(picker);
        for (int node = picker - 1; level > 0 && !cursor.isRunning(picker); node--) {
            if (cursor.plan.depth(node) < level) {
                if (cursor.isRunning(node)) {
                    break;
                }
                if (cursor.taskAt(node).kind() != TaskKind.COMPOUND) {
                    return -1;
                }
                level--;
            }
        }
        return level;
    }
}
