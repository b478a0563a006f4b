package dev.ponder.editor.analysis;

import static java.util.stream.Collectors.joining;

import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.plan.PlanResult;
import dev.ponder.text.Names;
import java.util.List;
import java.util.stream.Stream;

/** Holds the steps that a scenario expects against the plan of the goal that would run. Any plan that is as good passes. */
final class PlanCheck {
    private PlanCheck() {}

    static List<ScenarioResult.Failure> failures(List<String> expected, PlanFinder finder, Ranking ranking) {
        PlannedGoal intention = PlannedGoal.of(finder, ranking);
        PlannedGoal.Attempt shown = intention.shown();
        if (shown == null ? expected.isEmpty() : finder.admits(shown.request(), shown.plan(), expected)) {
            return List.of();
        }
        return List.of(new ScenarioResult.Failure(
                expected.isEmpty() ? "no steps" : "the plan " + listed(expected),
                shown == null
                        ? "no goal won"
                        : Stream.concat(intention.passed().stream().limit(1), Stream.of(shown))
                                .distinct()
                                .map(attempt -> found(
                                        attempt.plan().result() == PlanResult.NO_PLAN
                                                ? attempt.explained(finder)
                                                : attempt))
                                .collect(joining(", and ")),
                expected.isEmpty()
                        ? "There should be nothing to do."
                        : "The plan should be " + String.join(", ", expected) + "."));
    }

    private static String found(PlannedGoal.Attempt attempt) {
        String goal = attempt.row().goalTarget().quoted();
        PlanOutcome plan = attempt.plan();
        return switch (plan.result()) {
            case PLAN -> "the plan of " + goal + " is " + listed(plan.steps());
            case SATISFIED -> goal + " needs no step";
            case LIMIT -> "the planner gave up on " + goal;
            case NO_PLAN ->
                goal + " has no plan"
                        + (plan.blocked().isEmpty()
                                ? ""
                                : plan.blocked().stream()
                                        .map(blocker -> blocker.condition().toString())
                                        .collect(joining(" and ", ", blocked by ", "")));
        };
    }

    private static String listed(List<String> names) {
        return names.stream().map(Names::quoted).collect(joining(", "));
    }
}
