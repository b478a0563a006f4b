package dev.ponder.editor.view.plan;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Subtask;
import dev.ponder.design.TaskBody;
import dev.ponder.editor.explain.ArgsText;
import dev.ponder.editor.explain.Blocker;
import dev.ponder.editor.explain.PickCandidateList;
import dev.ponder.editor.explain.PlanNode;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.TaskCondition;
import dev.ponder.editor.view.plan.PlanTreeNode.Symbol;
import dev.ponder.plan.PlanResult;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Names;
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
        return blockers(blocked);
    }

    private static List<PlanTreeNode> blockers(List<Blocker> blocked) {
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
        List<PlanTreeNode> children = new ArrayList<>(candidates(node));
        node.passed().forEach(option -> children.add(passed(option)));
        node.children().forEach(child -> children.add(node(child)));
        Symbol symbol = simple && node.helper() ? Symbol.HELPER : PlanTreeNode.symbolOf(node.kind());
        String label = simple || node.rank() >= 0 ? new GoalTarget(node.name(), node.target()).label() : node.name();
        return new PlanTreeNode(
                symbol, mark, label, detail(node), node.task(), node.reasons().after(), children);
    }

    private static List<PlanTreeNode> candidates(PlanNode node) {
        PickCandidateList list = node.reasons().candidates();
        List<PlanTreeNode> rows = new ArrayList<>();
        for (PickCandidateList.Entry entry : list.entries()) {
            String detail = PlanTreeNode.joined(
                    Rounding.fixed(entry.score(), 3), entry.isPicked() ? "picked" : "passed over: " + entry.why());
            rows.add(new PlanTreeNode(entry.isPicked() ? Symbol.DONE : Symbol.PASSED, entry.id(), detail, -1)
                    .withChildren(blockers(entry.blocked())));
        }
        if (list.unlisted() > 0) {
            rows.add(new PlanTreeNode(Symbol.NOTE, list.unlisted() + " more", "no candidates", -1));
        }
        return rows;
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
            case SIMPLE ->
                PlanTreeNode.joined(
                        (body.action() + " " + ArgsText.of(node.args())).strip(),
                        task.finiteCost() == null || node.reasons().cost() == 0
                                ? ""
                                : "costs " + Rounding.brief(node.reasons().cost()));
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
                : serves == null
                        ? "helper"
                        : serves.kind() == TaskCondition.Kind.COST
                                ? "helper: for " + serves.asPurpose()
                                : "helper: " + serves.taskName() + " needs " + serves.label();
        String during = body.during().isEmpty()
                ? ""
                : "alongside "
                        + Names.listed(body.during().stream().map(Subtask::task).toList());
        String post = node.helper() ? "" : listed("ends with ", task.post());
        return PlanTreeNode.joined(
                help, own, during, listed("needs ", task.pre()), listed("while ", task.invariants()), post);
    }

    private static String listed(String lead, CompiledCondition[] conditions) {
        return conditions.length == 0
                ? ""
                : Stream.of(conditions).map(CompiledCondition::label).collect(joining(", ", lead, ""));
    }
}
