package dev.ponder.editor.analysis;

import static java.util.stream.Collectors.joining;

import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlanOutcome;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.text.Names;
import java.util.List;
import java.util.stream.Stream;

/** Checks a scenario's expected steps against the plan of the goal that would run. Any equally good plan passes. */
final class PlanCheck {
    private PlanCheck() {}

    static List<ScenarioResult.Failure> failures(List<String> expected, PlanFinder finder, Ranking ranking) {
        PlannedGoal planned = PlannedGoal.of(finder, ranking);
        PlannedGoal.Attempt shown = planned.shown();
        if (shown == null ? expected.isEmpty() : finder.admits(shown.request(), shown.plan(), expected)) {
            return List.of();
        }
        String found = Stream.concat(planned.passed().stream().limit(1), Stream.ofNullable(shown))
                .distinct()
                .map(attempt -> found(attempt, finder))
                .collect(joining(", and "));
        if (expected.isEmpty()) {
            return List.of(new ScenarioResult.Failure("no steps", found, "There should be nothing to do."));
        }
        String brief = "The plan should be " + String.join(", ", expected) + ".";
        return List.of(new ScenarioResult.Failure(
                "the plan " + listed(expected), shown == null ? "no goal won" : found, brief));
    }

    private static String found(PlannedGoal.Attempt attempt, PlanFinder finder) {
        String goal = attempt.row().goalTarget().quoted();
        PlanOutcome plan = attempt.plan();
        return switch (plan.result()) {
            case PLAN -> "the plan of " + goal + " is " + listed(plan.steps());
            case SATISFIED -> goal + " needs no step";
            case LIMIT -> "the planner gave up on " + goal;
            case NO_PLAN -> {
                String blockers = attempt.explained(finder).plan().blocked().stream()
                        .map(blocker -> blocker.condition().toString())
                        .collect(joining(" and "));
                yield goal + " has no plan" + (blockers.isEmpty() ? "" : ", blocked by " + blockers);
            }
        };
    }

    private static String listed(List<String> names) {
        return names.stream().map(Names::quoted).collect(joining(", "));
    }
}
