package dev.ponder.editor.view.plan;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.TaskBody;
import dev.ponder.editor.explain.Blocker;
import dev.ponder.editor.explain.PlanNode;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.TaskCondition;
import dev.ponder.editor.view.plan.PlanTreeNode.Symbol;
import dev.ponder.plan.PlanResult;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Turns the planner's result into the drawn tree: the HTN decomposition, inserted helpers, and reasons in words. */
final class PlannedTree {
    private final Scorer scorer;
    private int steps;

    private PlannedTree(Scorer scorer) {
        this.scorer = scorer;
    }

    static List<PlanTreeNode> of(Scorer scorer, PlanOutcome plan) {
        PlannedTree nodes = new PlannedTree(scorer);
        return plan.nodes().isEmpty()
                ? failure(plan.result(), plan.blocked())
                : plan.nodes().stream().map(nodes::node).toList();
    }

    static String summary(PlanOutcome plan) {
        return switch (plan.result()) {
            case PLAN -> size(plan) + (plan.optimal() ? "" : ", not proved best");
            case SATISFIED -> "already satisfied, so no step is needed";
            case NO_PLAN -> "no plan";
            case LIMIT -> "no plan within the limits";
        };
    }

    static String size(PlanOutcome plan) {
        int count = plan.steps().size();
        return count + (count == 1 ? " step" : " steps") + ", cost " + Rounding.brief(plan.cost());
    }

    private static List<PlanTreeNode> failure(PlanResult result, List<Blocker> blocked) {
        if (blocked.isEmpty()) {
            return List.of(
                    result == PlanResult.LIMIT
                            ? new PlanTreeNode(Symbol.BLOCKED, "The planner gave up", "at " + PlanOutcome.limits(), -1)
                            : new PlanTreeNode(Symbol.BLOCKED, "A task that it needs has errors", "", -1));
        }
        return blocked.stream()
                .map(blocker -> new PlanTreeNode(
                        Symbol.BLOCKED,
                        blocker.condition().taskName() + " needs "
                                + blocker.condition().label(),
                        blocker.why(),
                        blocker.condition().task()))
                .toList();
    }

    private PlanTreeNode node(PlanNode node) {
        boolean simple = node.kind() == TaskKind.SIMPLE;
        String mark = simple ? Integer.toString(++steps) : "";
        List<PlanTreeNode> children =
                new ArrayList<>(node.passed().stream().map(PlannedTree::passed).toList());
        node.children().forEach(child -> children.add(node(child)));
        Symbol symbol = simple && node.helper() ? Symbol.HELPER : PlanTreeNode.symbolOf(node.kind());
        return new PlanTreeNode(symbol, mark, node.name(), detail(node), node.task(), children);
    }

    /** In the usual case, where one condition of its own rules an option out, it takes a single row. */
    private static PlanTreeNode passed(PlanNode.Passed option) {
        List<Blocker> blocked = option.blocked();
        if (blocked.size() == 1 && blocked.get(0).condition().task() == option.task()) {
            Blocker only = blocked.get(0);
            String reason = "not taken: it needs " + only.condition().label() + "; " + only.why();
            return new PlanTreeNode(Symbol.PASSED, option.name(), reason, option.task());
        }
        return new PlanTreeNode(Symbol.PASSED, option.name(), "not taken", option.task())
                .withChildren(failure(option.result(), blocked));
    }

    private String detail(PlanNode node) {
        CompiledTask.Rules task = scorer.compiled().tasks()[node.task()].rules();
        TaskBody body = scorer.design().tasks().get(node.task()).body();
        TaskCondition serves = node.serves();
        String own = switch (node.kind()) {
            case SIMPLE -> (body.action() + " " + node.args()).strip();
            case COMPOUND -> "";
            case RECURSIVE ->
                body.attempts() == 0
                        ? "tried until it works"
                        : "up to " + body.attempts() + (body.attempts() == 1 ? " attempt" : " attempts");
            case ABSTRACT ->
                "takes option " + (node.option() + 1) + " of " + body.options().size();
        };
        String help = !node.helper()
                ? ""
                : serves == null ? "helper" : "helper: " + serves.taskName() + " needs " + serves.label();
        String post = node.helper() ? "" : listed("ends with ", task.post());
        return Stream.of(help, own, listed("needs ", task.pre()), listed("while ", task.during()), post)
                .filter(part -> !part.isEmpty())
                .collect(joining("  ·  "));
    }

    private static String listed(String lead, CompiledCondition[] conditions) {
        return conditions.length == 0
                ? ""
                : Stream.of(conditions).map(CompiledCondition::label).collect(joining(", ", lead, ""));
    }
}
