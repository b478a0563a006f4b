package dev.ponder.editor.view.plan;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.view.plan.PlanTreeNode.Symbol;
import dev.ponder.link.Frame;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.TaskKind;
import dev.ponder.situation.GoalTarget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rebuilds the HTN tree from the flat plan in a game's frame, and marks the running step. */
final class LivePlanTree {
    private static final int MAX_STEPS = 1000;

    private final Catalog catalog;
    private final Frame frame;

    private LivePlanTree(Catalog catalog, Frame frame) {
        this.catalog = catalog;
        this.frame = frame;
    }

    static List<PlanTreeNode> of(Catalog catalog, Frame frame) {
        return frame.plan().isEmpty()
                ? List.of(new PlanTreeNode(Symbol.NOTE, "The game sends no plan for this moment", "", -1))
                : new LivePlanTree(catalog, frame)
                        .between(0, Math.min(MAX_STEPS, frame.plan().size()), 0);
    }

    /** Adjacent steps whose parent task has the same name are grouped under one node. */
    private List<PlanTreeNode> between(int from, int to, int depth) {
        List<PlanTreeNode> nodes = new ArrayList<>();
        for (int first = from, end; first < to; first = end) {
            String around = around(first, depth);
            end = first + 1;
            while (around != null && end < to && around.equals(around(end, depth))) {
                end++;
            }
            nodes.add(around == null ? step(first) : task(around).withChildren(between(first, end, depth + 1)));
        }
        return nodes;
    }

    private @Nullable String around(int step, int depth) {
        List<String> within = frame.plan().get(step).within();
        return depth < Math.min(within.size(), CompiledDesign.MAX_DEPTH) ? within.get(depth) : null;
    }

    private PlanTreeNode step(int index) {
        Frame.Step step = frame.plan().get(index);
        int running = requireNonNullElse(frame.step(), -1);
        int task = catalog.indexOf(Section.TASK, step.task());
        Symbol symbol = index == running ? Symbol.RUNNING : index < running ? Symbol.DONE : Symbol.STEP;
        String detail = index == running ? "running" : index < running ? "done" : "";
        List<PlanTreeNode> beside = frame.during().stream()
                .filter(name -> index == running)
                .map(name -> new PlanTreeNode(Symbol.NOTE, name, "runs alongside", catalog.indexOf(Section.TASK, name)))
                .toList();
        String claimed = index >= running && holds(step) ? "claimed" : "";
        return new PlanTreeNode(
                symbol,
                Integer.toString(index + 1),
                step.label(),
                PlanTreeNode.joined(detail, claimed),
                task,
                List.of(),
                beside);
    }

    private boolean holds(Frame.Step step) {
        GoalTarget current = frame.situation().current();
        String target = step.target() != null || current == null ? step.target() : current.target();
        return frame.claims().stream()
                .anyMatch(
                        claim -> claim.target().equals(target) && claim.agents().contains(frame.agent()));
    }

    private PlanTreeNode task(String name) {
        Task task = catalog.task(name);
        TaskKind kind = task == null || task.body().kind() == TaskKind.SIMPLE
                ? TaskKind.COMPOUND
                : task.body().kind();
        return new PlanTreeNode(PlanTreeNode.symbolOf(kind), name, "", catalog.indexOf(Section.TASK, name));
    }
}
