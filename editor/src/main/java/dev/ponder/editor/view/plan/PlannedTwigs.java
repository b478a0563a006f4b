package dev.ponder.editor.view.plan;

import static java.util.stream.Collectors.joining;

import dev.ponder.design.Method;
import dev.ponder.former.plan.Blocker;
import dev.ponder.former.plan.Check;
import dev.ponder.former.plan.Operator;
import dev.ponder.former.plan.Plan;
import dev.ponder.former.plan.PlanNode;
import dev.ponder.former.plan.Planner;
import dev.ponder.former.plan.Result;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Decimals;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The planner's answer as a tree, with its reasons in words. */
final class PlannedTwigs {
    private final Planner planner;
    private int steps;

    private PlannedTwigs(Planner planner) {
        this.planner = planner;
    }

    static List<Twig> of(Planner planner, Plan plan) {
        PlannedTwigs twigs = new PlannedTwigs(planner);
        return plan.nodes().isEmpty()
                ? failure(plan.result(), plan.blocked())
                : plan.nodes().stream().map(twigs::twig).toList();
    }

    static String summary(Plan plan) {
        int count = plan.steps().size();
        return switch (plan.result()) {
            case PLAN -> count + (count == 1 ? " step" : " steps") + ", cost " + Decimals.brief(plan.cost());
            case SATISFIED -> "already satisfied, so no step is needed";
            case NO_PLAN -> "no plan";
            case LIMIT -> "no plan within the limits";
        };
    }

    private static List<Twig> failure(Result result, List<Blocker> blocked) {
        if (blocked.isEmpty()) {
            return List.of(new Twig(
                    Twig.Sign.BLOCKED,
                    result == Result.LIMIT ? "The planner gave up" : "A task that it needs has errors",
                    result == Result.LIMIT ? "at " + Planner.limits() : "",
                    -1));
        }
        return blocked.stream()
                .map(blocker -> new Twig(
                        Twig.Sign.BLOCKED,
                        blocker.check().taskName() + " needs " + blocker.check().label(),
                        blocker.why(),
                        blocker.check().task()))
                .toList();
    }

    private Twig twig(PlanNode node) {
        boolean simple = node.kind() == TaskKind.SIMPLE;
        String mark = simple ? Integer.toString(++steps) : "";
        List<Twig> children =
                new ArrayList<>(node.passed().stream().map(PlannedTwigs::passed).toList());
        node.children().forEach(child -> children.add(twig(child)));
        return new Twig(
                simple && node.helper() ? Twig.Sign.HELPER : Twig.signOf(node.kind()),
                mark,
                node.name(),
                detail(node),
                node.task(),
                children);
    }

    /** An option that only its own one condition rules out, the usual case, takes one row. */
    private static Twig passed(PlanNode.Passed option) {
        List<Blocker> blocked = option.blocked();
        if (blocked.size() == 1 && blocked.get(0).check().task() == option.task()) {
            return new Twig(
                    Twig.Sign.PASSED,
                    option.name(),
                    "not taken: it needs " + blocked.get(0).check().label() + "; "
                            + blocked.get(0).why(),
                    option.task());
        }
        return new Twig(Twig.Sign.PASSED, option.name(), "not taken", option.task())
                .withChildren(failure(option.result(), blocked));
    }

    private String detail(PlanNode node) {
        Operator task = planner.operator(node.task());
        Method method = task.task().method();
        Check serves = node.serves();
        String own = switch (node.kind()) {
            case SIMPLE -> (method.action() + " " + node.args()).strip();
            case COMPOUND -> "";
            case RECURSIVE ->
                method.attempts() == 0
                        ? "tried until it works"
                        : "up to " + method.attempts() + (method.attempts() == 1 ? " attempt" : " attempts");
            case ABSTRACT ->
                "takes option "
                        + (node.children().get(node.children().size() - 1).position() + 1) + " of "
                        + method.options().size();
        };
        String help = !node.helper()
                ? ""
                : serves == null ? "helper" : "helper: " + serves.taskName() + " needs " + serves.label();
        return Stream.of(
                        help,
                        own,
                        listed("needs ", task.pre()),
                        listed("while ", task.during()),
                        node.helper() ? "" : listed("ends with ", task.post()))
                .filter(part -> !part.isEmpty())
                .collect(joining("  ·  "));
    }

    private static String listed(String lead, List<Check> checks) {
        return checks.isEmpty() ? "" : checks.stream().map(Check::label).collect(joining(", ", lead, ""));
    }
}
