package dev.ponder.editor.explain;

import dev.ponder.design.Design;
import dev.ponder.design.Subtask;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.plan.Plan;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts between the planner's flat {@link Plan} and a tree of {@link PlanNode}s. */
final class PlanNodes {
    /** Supplies the reasons for the node at an index of the flat plan. Nodes are asked about in the plan's order. */
    interface Causes {
        Causes NONE = new Causes() {};

        default @Nullable TaskCondition serves(int helper) {
            return null;
        }

        /** Takes an abstract task that is not within a helper, and the option that it takes. */
        default List<PlanNode.Passed> passed(int node, int taken) {
            return List.of();
        }
    }

    private final List<Task> tasks;
    private final Plan plan;
    private final Causes causes;

    private PlanNodes(Design design, Plan plan, Causes causes) {
        this.tasks = design.tasks();
        this.plan = plan;
        this.causes = causes;
    }

    static List<PlanNode> of(Design design, Plan plan, Causes causes) {
        return new PlanNodes(design, plan, causes).siblings(0, plan.size(), List.of(), true);
    }

    static Plan flatten(List<PlanNode> nodes) {
        Plan plan = new Plan();
        flatten(nodes, 0, plan);
        return plan;
    }

    private static void flatten(List<PlanNode> nodes, int depth, Plan plan) {
        for (PlanNode node : nodes) {
            plan.add(node.task(), node.position(), node.helper(), depth);
            flatten(node.children(), depth + 1, plan);
        }
    }

    /** Takes the parent's steps or options, and whether the parent is outside every helper. */
    private List<PlanNode> siblings(int from, int to, List<Subtask> subtasks, boolean ownTree) {
        List<PlanNode> nodes = new ArrayList<>();
        for (int node = from; node < to; node = plan.end(node)) {
            Task task = tasks.get(plan.task(node));
            TaskBody body = task.body();
            boolean helper = plan.isHelper(node);
            boolean own = ownTree && !helper;
            String args = helper || subtasks.isEmpty()
                    ? ""
                    : subtasks.get(plan.position(node)).args();
            // The first child gives the option, since a helper has the position of the option that it comes before.
            List<PlanNode.Passed> passed =
                    own && body.kind() == TaskKind.ABSTRACT ? causes.passed(node, plan.position(node + 1)) : List.of();
            nodes.add(new PlanNode(
                    plan.task(node),
                    task.name(),
                    body.kind(),
                    args.isEmpty() ? body.args() : args,
                    helper,
                    plan.position(node),
                    siblings(node + 1, plan.end(node), body.subtasks(), own),
                    helper ? causes.serves(node) : null,
                    passed));
        }
        return List.copyOf(nodes);
    }
}
