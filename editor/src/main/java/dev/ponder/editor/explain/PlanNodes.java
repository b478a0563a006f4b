package dev.ponder.editor.explain;

import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.plan.Plan;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import java.util.ArrayList;
import java.util.List;

/** Converts between the planner's flat {@link Plan} and a tree of {@link PlanNode}s. */
final class PlanNodes {
    /** Supplies the reasons for the node at an index of the flat plan. Nodes are asked about in the plan's order. */
    @FunctionalInterface
    interface Causes {
        Causes NONE = (node, ownTree) -> PlanNode.Reasons.NONE;

        /** Takes too whether the node is outside every helper. */
        PlanNode.Reasons of(int node, boolean ownTree);
    }

    private final PlanFinder finder;
    private final PlanRequest request;
    private final Plan plan;
    private final Causes causes;

    private PlanNodes(PlanFinder finder, PlanRequest request, Plan plan, Causes causes) {
        this.finder = finder;
        this.request = request;
        this.plan = plan;
        this.causes = causes;
    }

    /** The finder's planner must have been started on the request. */
    static List<PlanNode> of(PlanFinder finder, PlanRequest request, Plan plan, Causes causes) {
        return new PlanNodes(finder, request, plan, causes).siblings(0, plan.size(), List.of(), true);
    }

    static Plan flatten(List<PlanNode> nodes, PlanRequest request) {
        Plan plan = new Plan();
        flatten(nodes, 0, request.own().targets(), plan);
        return plan;
    }

    private static void flatten(List<PlanNode> nodes, int depth, List<Blackboard> targets, Plan plan) {
        for (PlanNode node : nodes) {
            plan.add(
                    node.task(),
                    node.position(),
                    node.helper(),
                    depth,
                    node.picked() < 0 ? null : targets.get(node.picked()));
            flatten(node.children(), depth + 1, targets, plan);
        }
    }

    /** Takes the parent's steps or options, and whether the parent is outside every helper. */
    private List<PlanNode> siblings(int from, int to, List<Subtask> subtasks, boolean ownTree) {
        List<PlanNode> nodes = new ArrayList<>();
        for (int node = from; node < to; node = plan.end(node)) {
            Task task = finder.scorer().design().tasks().get(plan.task(node));
            CompiledTask compiled = finder.scorer().compiled().tasks()[plan.task(node)];
            TaskBody body = task.body();
            boolean helper = plan.isHelper(node);
            String args = helper || subtasks.isEmpty()
                    ? ""
                    : subtasks.get(plan.position(node)).args();
            Blackboard picked = plan.target(node);
            Blackboard target = picked != null ? picked : request.target();
            PlanNode.Reasons reasons = causes.of(node, ownTree && !helper);
            nodes.add(new PlanNode(
                    plan.task(node),
                    task.name(),
                    body.kind(),
                    args.isEmpty() ? body.args() : args,
                    helper,
                    plan.position(node),
                    target == null ? null : target.id(),
                    picked == null ? -1 : request.own().targets().indexOf(picked),
                    compiled.pick() == null
                            ? -1
                            : finder.planner().candidates(compiled).indexOf(target),
                    siblings(node + 1, plan.end(node), body.subtasks(), ownTree && !helper),
                    reasons));
        }
        return List.copyOf(nodes);
    }
}
