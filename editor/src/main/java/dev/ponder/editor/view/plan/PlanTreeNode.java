package dev.ponder.editor.view.plan;

import static java.util.stream.Collectors.joining;

import dev.ponder.editor.explain.PredictedValue;
import dev.ponder.program.TaskKind;
import dev.ponder.situation.Withers;
import java.util.List;
import java.util.stream.Stream;

/**
 * A node of the plan as it is drawn: a task, or a reason why there is no plan.
 *
 * @param mark for a step, its number
 * @param task the index of the task that a click selects, or -1
 * @param after for a planned step, the predicted state once it has ended
 */
@Withers
record PlanTreeNode(
        Symbol symbol,
        String mark,
        String label,
        String detail,
        int task,
        List<PredictedValue> after,
        List<PlanTreeNode> children)
        implements PlanTreeNodeBuilder.With {
    /** The icon in front of a row. */
    enum Symbol {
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

    PlanTreeNode(Symbol symbol, String label, String detail, int task) {
        this(symbol, "", label, detail, task, List.of(), List.of());
    }

    /** Joins the parts of a detail that are not empty. */
    static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(joining("  ·  "));
    }

    static Symbol symbolOf(TaskKind kind) {
        return switch (kind) {
            case SIMPLE -> Symbol.STEP;
            case COMPOUND -> Symbol.COMPOUND;
            case RECURSIVE -> Symbol.RECURSIVE;
            case ABSTRACT -> Symbol.ABSTRACT;
        };
    }
}
