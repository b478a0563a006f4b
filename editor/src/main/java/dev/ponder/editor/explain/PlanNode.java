package dev.ponder.editor.explain;

import dev.ponder.plan.PlanResult;
import dev.ponder.program.TaskKind;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One node of a plan's HTN decomposition tree.
 *
 * @param task its task index
 * @param args JSON text for its action, or empty
 * @param position its index among its parent's steps or options; for a helper, that of the one which it comes before
 * @param children its steps, or its one option, each after its helpers
 * @param serves for a helper in an explained plan, the first condition that would fail without it
 * @param passed for an abstract task in an explained plan, the options before the one that it took; none within a helper
 */
public record PlanNode(
        int task,
        String name,
        TaskKind kind,
        String args,
        boolean helper,
        int position,
        List<PlanNode> children,
        @Nullable TaskCondition serves,
        List<Passed> passed) {
    /** An option that was skipped because it could not be planned. */
    public record Passed(int task, String name, PlanResult result, List<Blocker> blocked) {}

    /** Returns the simple tasks in it, in order. */
    public Stream<PlanNode> steps() {
        return kind == TaskKind.SIMPLE ? Stream.of(this) : children.stream().flatMap(PlanNode::steps);
    }

    /** Returns the options that it and the tasks inside it take, in the order in which they run. Helpers do not count. */
    IntStream options() {
        if (helper) {
            return IntStream.empty();
        }
        IntStream inner = children.stream().flatMapToInt(PlanNode::options);
        return kind == TaskKind.ABSTRACT ? IntStream.concat(IntStream.of(option()), inner) : inner;
    }

    /** Returns the position of the option that an abstract task takes. */
    public int option() {
        return children.stream().filter(child -> !child.helper).findFirst().orElseThrow().position;
    }
}
