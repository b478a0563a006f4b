package dev.ponder.former.plan;

import dev.ponder.text.Names;
import java.util.List;

/**
 * What the planner found.
 *
 * @param nodes the helpers that come before the goal, then the goal; none without a plan
 * @param blocked for an explained {@link Result#NO_PLAN}; empty if a task that it needs has errors
 */
public record Plan(Result result, List<PlanNode> nodes, double cost, List<Blocker> blocked) {
    /** Returns the names of its simple tasks, in order. */
    public List<String> steps() {
        return nodes.stream().flatMap(PlanNode::steps).map(PlanNode::name).toList();
    }

    /** Returns whether those are the names of its steps, however they are spelled. */
    public boolean hasSteps(List<String> names) {
        return steps().stream()
                .map(Names::key)
                .toList()
                .equals(names.stream().map(Names::key).toList());
    }
}
