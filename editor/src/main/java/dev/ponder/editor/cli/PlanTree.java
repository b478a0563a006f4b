package dev.ponder.editor.cli;

import dev.ponder.editor.explain.ArgsText;
import dev.ponder.editor.explain.Blocker;
import dev.ponder.editor.explain.PickCandidateList;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlanNode;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.plan.PlanResult;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Rounding;
import java.util.List;
import java.util.StringJoiner;

/** Prints a plan as a tree of its decomposition, with the reason for each helper and for each option that was not taken. */
final class PlanTree {
    private final TextTable lines = new TextTable(-1);
    private int steps;

    private PlanTree() {}

    static void print(Terminal terminal, String title, PlanReport report, PlanFinder finder) {
        PlanOutcome plan = report.plan();
        terminal.print(
                Terminal.Tone.STRONG,
                title + ": "
                        + (report.goal() == null
                                ? "no goal wins"
                                : report.goal().label() + " " + outcome(plan)));
        PlanTree tree = new PlanTree();
        tree.addBlockers(plan.blocked(), "  ");
        plan.nodes().forEach(node -> tree.add(node, false, "  ", "  "));
        for (PlannedGoal.Attempt attempt : report.passed()) {
            String passed = attempt.row().goalTarget().label();
            tree.lines.add(Terminal.Tone.PLAIN, "Passed over: " + passed + " " + outcome(attempt.plan()));
            tree.addBlockers(attempt.explained(finder).plan().blocked(), "  ");
        }
        tree.lines.print(terminal::print);
        if (plan.result().isFound() && !plan.optimal()) {
            terminal.print(
                    Terminal.Tone.FAINT, "Not proved best: the search reached a limit, so a better plan may exist.");
        }
    }

    private static String outcome(PlanOutcome plan) {
        int count = plan.steps().size();
        return switch (plan.result()) {
            case PLAN ->
                "takes " + count + (count == 1 ? " step" : " steps") + " and costs " + Rounding.brief(plan.cost());
            case SATISFIED -> "needs no step";
            case NO_PLAN -> "has no plan";
            case LIMIT -> "is past the planner's limit of " + PlanOutcome.limits();
        };
    }

    private void add(PlanNode node, boolean withinAbstract, String branch, String indent) {
        boolean simple = node.kind() == TaskKind.SIMPLE;
        StringJoiner remark = new StringJoiner("; ");
        if (node.helper()) {
            remark.add(
                    node.serves() == null
                            ? "helper"
                            : "helper for " + node.serves().asPurpose());
        } else if (withinAbstract) {
            remark.add("option " + (node.position() + 1) + ", taken");
        }
        if (!node.args().isEmpty()) {
            remark.add(ArgsText.of(node.args()));
        }
        Terminal.Tone tone = simple ? Terminal.Tone.STRONG : Terminal.Tone.PLAIN;
        String label = branch
                + (simple ? ++steps + ". " : "")
                + node.name()
                + (node.picked() >= 0 || node.rank() >= 0 ? " → " + node.target() : "");
        if (remark.length() == 0) {
            lines.add(tone, label);
        } else {
            lines.add(tone, label, remark.toString());
        }
        for (PickCandidateList.Entry candidate : node.reasons().candidates().entries()) {
            if (!candidate.isPicked()) {
                lines.add(
                        Terminal.Tone.FAINT,
                        indent + "· " + candidate.id(),
                        "scores " + Rounding.brief(candidate.score()) + ", not picked: " + candidate.why());
                addBlockers(candidate.blocked(), indent + "    ");
            }
        }
        for (int i = 0; i < node.passed().size(); i++) {
            PlanNode.Passed option = node.passed().get(i);
            String reason = option.result() == PlanResult.LIMIT ? "past the planner's limit" : "no plan";
            lines.add(
                    Terminal.Tone.FAINT, indent + "├ " + option.name(), "option " + (i + 1) + ", not taken: " + reason);
            addBlockers(option.blocked(), indent + "│   ");
        }
        for (int i = 0; i < node.children().size(); i++) {
            boolean last = i == node.children().size() - 1;
            add(
                    node.children().get(i),
                    node.kind() == TaskKind.ABSTRACT,
                    indent + (last ? "└ " : "├ "),
                    indent + (last ? "  " : "│ "));
        }
    }

    private void addBlockers(List<Blocker> blocked, String indent) {
        for (Blocker blocker : blocked) {
            String need = blocker.condition().taskName() + " needs "
                    + blocker.condition().label();
            lines.add(Terminal.Tone.BAD, indent + "✗ " + need + ": " + blocker.why());
        }
    }
}
