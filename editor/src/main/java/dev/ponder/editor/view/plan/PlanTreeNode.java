package dev.ponder.editor.view.plan;

import dev.ponder.program.TaskKind;
import java.util.List;

/**
 * A branch of the drawn tree.
 *
 * @param mark for a step, its number
 * @param task the position of the task that a click selects, or -1
 */
record PlanTreeNode(Sign sign, String mark, String label, String detail, int task, List<PlanTreeNode> children) {
    /** What a row is, which its symbol shows. */
    enum Sign {
        STEP,
        HELPER,
        RUNNING,
        DONE,
        COMPOUND,
        RECURSIVE,
        ABSTRACT,
        PASSED,
        BLOCKED,
        NOTE
    }

    PlanTreeNode(Sign sign, String label, String detail, int task) {
        this(sign, "", label, detail, task, List.of());
    }

    static Sign signOf(TaskKind kind) {
        return switch (kind) {
            case SIMPLE -> Sign.STEP;
            case COMPOUND -> Sign.COMPOUND;
            case RECURSIVE -> Sign.RECURSIVE;
            case ABSTRACT -> Sign.ABSTRACT;
        };
    }

    public PlanTreeNode withChildren(List<PlanTreeNode> children) {
        return new PlanTreeNode(sign, mark, label, detail, task, children);
    }
}
