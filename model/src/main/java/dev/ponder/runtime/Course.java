package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;

import dev.ponder.former.plan.PlanNode;
import dev.ponder.link.Frame;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A plan and the place that an agent has reached in it: the tasks that it is inside, outermost first, and what comes next. */
final class Course {
    private final Brain<?> brain;
    private final List<Stage> stages = new ArrayList<>();
    private int depth;
    private List<PlanNode> plan = List.of();
    /** What is directly inside the innermost stage or, with none, the plan itself. */
    private List<PlanNode> ahead = List.of();

    private int next;
    private @Nullable PlanNode step;

    Course(Brain<?> brain) {
        this.brain = brain;
    }

    void clear() {
        depth = 0;
        adopt(List.of());
    }

    /** Takes a plan whose first node, that node's first child and so on are the tasks that it is inside. */
    void adopt(List<PlanNode> nodes) {
        plan = nodes;
        ahead = nodes;
        for (int level = 0; level < depth; level++) {
            stage(level).place(ahead, 0, brain.blueprint());
            ahead = ahead.get(0).children();
        }
        next = 0;
        step = null;
    }

    int depth() {
        return depth;
    }

    Stage stage(int level) {
        return stages.get(level);
    }

    Stage innermost() {
        return stages.get(depth - 1);
    }

    boolean hasNext() {
        return next < ahead.size();
    }

    Stage enterNext() {
        if (depth == stages.size()) {
            stages.add(new Stage());
        }
        Stage stage = stages.get(depth++);
        stage.place(ahead, next, brain.blueprint());
        ahead = stage.node().children();
        next = 0;
        step = stage.node().kind() == TaskKind.SIMPLE ? stage.node() : step;
        return stage;
    }

    Stage leave() {
        Stage stage = stages.get(--depth);
        ahead = stage.siblings();
        next = stage.index() + 1;
        return stage;
    }

    void leaveAllInside(int level) {
        while (depth > level + 1) {
            leave();
        }
    }

    void age(double seconds) {
        for (int level = 0; level < depth; level++) {
            stage(level).age(seconds);
        }
    }

    boolean isInterruptible() {
        for (int level = 0; level < depth; level++) {
            if (!stage(level).routine().task().contract().interruptible()) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether anything but its action can end a task that it is inside. */
    boolean isGuarded() {
        for (int level = 0; level < depth; level++) {
            if (stage(level).routine().isGuarded()) {
                return true;
            }
        }
        return false;
    }

    List<PlanNode> pathTo(int level) {
        return stages.subList(0, level + 1).stream().map(Stage::node).toList();
    }

    /** Returns the simple task that started last. */
    @Nullable
    String stepName() {
        return step == null ? null : step.name();
    }

    @Nullable
    Integer stepPosition() {
        List<PlanNode> steps = plan.stream().flatMap(PlanNode::steps).toList();
        for (int i = 0; i < steps.size(); i++) {
            if (isStep(steps.get(i))) {
                return i;
            }
        }
        return null;
    }

    List<Frame.Step> steps() {
        return steps(plan, List.of()).toList();
    }

    /** Moves over to the brain's new design, at the same place. Returns false, and stays as it was, if a task of the plan has changed. */
    boolean follow(Blueprint old) {
        if (!plan.stream().allMatch(node -> isUnchanged(node, old))) {
            return false;
        }
        plan = renumbered(plan);
        ahead = plan;
        for (int level = 0; level < depth; level++) {
            Stage stage = stage(level);
            stage.place(ahead, stage.index(), brain.blueprint());
            ahead = stage.node().children();
        }
        return true;
    }

    private boolean isUnchanged(PlanNode node, Blueprint old) {
        Routine now = brain.blueprint().routine(node.name());
        return now != null
                && now.runsLike(old.routine(node.task()))
                && node.children().stream().allMatch(child -> isUnchanged(child, old));
    }

    private List<PlanNode> renumbered(List<PlanNode> nodes) {
        List<PlanNode> copies = new ArrayList<>();
        for (PlanNode node : nodes) {
            Routine now = requireNonNull(brain.blueprint().routine(node.name()));
            PlanNode copy = new PlanNode(
                    now.index(),
                    now.name(),
                    node.kind(),
                    node.args(),
                    node.helper(),
                    node.position(),
                    renumbered(node.children()),
                    null,
                    List.of());
            step = isStep(node) ? copy : step;
            copies.add(copy);
        }
        return copies;
    }

    // A helper that is repeated makes equal nodes.
    @SuppressWarnings("ReferenceEquality")
    private boolean isStep(PlanNode node) {
        return node == step;
    }

    private static Stream<Frame.Step> steps(List<PlanNode> nodes, List<String> within) {
        return nodes.stream()
                .flatMap(node -> node.kind() == TaskKind.SIMPLE
                        ? Stream.of(new Frame.Step(node.name(), within))
                        : steps(
                                node.children(),
                                Stream.concat(within.stream(), Stream.of(node.name()))
                                        .toList()));
    }
}
