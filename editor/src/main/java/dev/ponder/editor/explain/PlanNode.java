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
 * @param target the id of what is {@code target} for it
 * @param picked the position of that among the situation's targets, or -1 if it is the goal's
 * @param rank for a task that picks, the place of its target among the candidates; else -1
 * @param children its steps, or its one option, each after its helpers
 */
public record PlanNode(
        int task,
        String name,
        TaskKind kind,
        String args,
        boolean helper,
        int position,
        @Nullable String target,
        int picked,
        int rank,
        List<PlanNode> children,
        Reasons reasons) {

    /**
     * What explaining a plan adds to a node.
     *
     * @param serves for a helper, the first condition that would fail without it
     * @param passed for an abstract task, the options before the one that it took; none within a helper
     * @param candidates for a task that picks, the targets that it chose among
     * @param cost for a step, what it costs where it stands
     * @param after for a step, the predicted state once it has ended
     */
    public record Reasons(
            @Nullable TaskCondition serves,
            List<Passed> passed,
            PickCandidateList candidates,
            double cost,
            List<PredictedValue> after) {
        static final Reasons NONE = new Reasons(null, List.of(), PickCandidateList.NONE, 0, List.of());
    }

    /** An option that was skipped because it could not be planned. */
    public record Passed(int task, String name, PlanResult result, List<Blocker> blocked) {}

    public @Nullable TaskCondition serves() {
        return reasons.serves;
    }

    public List<Passed> passed() {
        return reasons.passed;
    }

    /** Returns the simple tasks in it, in order. */
    public Stream<PlanNode> steps() {
        return kind == TaskKind.SIMPLE ? Stream.of(this) : children.stream().flatMap(PlanNode::steps);
    }

    /** Returns it and all the nodes in it, each before those inside it. */
    public Stream<PlanNode> all() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(PlanNode::all));
    }

    /** Returns the candidates and options that it and the tasks inside it take, in the order in which they run. Helpers do not count. */
    IntStream options() {
        if (helper) {
            return IntStream.empty();
        }
        IntStream own =
                IntStream.of(rank, kind == TaskKind.ABSTRACT ? option() : -1).filter(taken -> taken >= 0);
        return IntStream.concat(own, children.stream().flatMapToInt(PlanNode::options));
    }

    /** Returns the position of the option that an abstract task takes. */
    public int option() {
        return children.stream().filter(child -> !child.helper).findFirst().orElseThrow().position;
    }
}
