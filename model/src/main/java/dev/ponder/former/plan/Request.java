package dev.ponder.former.plan;

import dev.ponder.former.score.Facts;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What to plan.
 *
 * @param goal a position among the design's tasks
 * @param avoided the positions of tasks that may not be added as helpers
 */
public record Request(
        int goal,
        Facts own,
        @Nullable Facts target,
        boolean explain,
        Set<Integer> avoided,
        List<PlanNode> path,
        Set<Integer> ruledOut) {
    public Request(int goal, Facts own, @Nullable Facts target) {
        this(goal, own, target, false, Set.of(), List.of(), Set.of());
    }

    /** Also asks why: what each helper serves, why options were passed over, and what blocks it. That takes further searches. */
    public Request explained() {
        return new Request(goal, own, target, true, avoided, path, ruledOut);
    }

    public Request avoiding(Set<Integer> helpers) {
        return new Request(goal, own, target, explain, helpers, path, ruledOut);
    }

    /**
     * Asks for what is left of a plan that is under way. Its last running node starts its steps again or takes another option; the
     * nodes above it go on from where they are. The answer has these same tasks as its first node, that node's first child, and so on.
     * None of them has its {@code pre} checked again.
     *
     * @param running the nodes from the top of the plan down to the one that handles a failure
     * @param options the positions of that node's options that it may not take
     */
    public Request resuming(List<PlanNode> running, Set<Integer> options) {
        return new Request(goal, own, target, explain, avoided, running, options);
    }
}
