package dev.ponder.editor.cli;

import dev.ponder.editor.explain.Blocker;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlanNode;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.plan.PlanResult;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A plan as a tree with its steps numbered, and the reason for each helper and each option that was not taken. */
final class PlanTree {
    private static final int WIDEST_LABEL = 48;

    private record Line(Terminal.Tone tone, String label, String remark) {}

    private final List<Line> lines = new ArrayList<>();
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
            tree.lines.add(new Line(
                    Terminal.Tone.PLAIN,
                    "Passed over: " + attempt.row().goalTarget().label() + " " + outcome(attempt.plan()),
                    ""));
            tree.addBlockers(attempt.explained(finder).plan().blocked(), "  ");
        }
        tree.printLines(terminal);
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
            remark.add(node.serves() == null ? "helper" : "helper for " + node.serves());
        } else if (withinAbstract) {
            remark.add("option " + (node.position() + 1) + ", taken");
        }
        if (!node.args().isEmpty()) {
            remark.add(node.args());
        }
        lines.add(new Line(
                simple ? Terminal.Tone.STRONG : Terminal.Tone.PLAIN,
                branch + (simple ? ++steps + ". " : "") + node.name(),
                remark.toString()));
        for (int i = 0; i < node.passed().size(); i++) {
            PlanNode.Passed option = node.passed().get(i);
            lines.add(new Line(
                    Terminal.Tone.FAINT,
                    indent + "├ " + option.name(),
                    "option " + (i + 1) + ", not taken: "
                            + (option.result() == PlanResult.LIMIT ? "past the planner's limit" : "no plan")));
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
        blocked.forEach(blocker -> lines.add(new Line(
                Terminal.Tone.BAD,
                indent + "✗ " + blocker.condition().taskName() + " needs "
                        + blocker.condition().label() + ": " + blocker.why(),
                "")));
    }

    private void printLines(Terminal terminal) {
        int width = lines.stream()
                .filter(line -> !line.remark().isEmpty())
                .mapToInt(line -> Math.min(WIDEST_LABEL, SafeText.width(line.label())))
                .max()
                .orElse(0);
        for (Line line : lines) {
            String gap = " ".repeat(2 + Math.max(0, width - SafeText.width(line.label())));
            terminal.print(line.tone(), line.remark().isEmpty() ? line.label() : line.label() + gap + line.remark());
        }
    }
}
