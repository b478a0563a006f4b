package dev.ponder.editor.analysis.check;

import dev.ponder.design.Expectation;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.PlannedGoal;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;

/** Finds scenarios whose expected winner does win, but has no plan, so that a game would run another goal. */
public final class WinnerPlanCheck {
    private WinnerPlanCheck() {}

    /** A scenario that expects a plan is left out, as its own test says what would run. */
    public static List<Finding> in(PlanFinder finder) {
        List<Scenario> scenarios = finder.scorer().design().scenarios();
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < scenarios.size(); i++) {
            Expectation expect = scenarios.get(i).expect();
            if (expect.winner() == null || expect.plan() != null) {
                continue;
            }
            RankingRow winner = finder.scorer()
                    .rank(finder.scorer().catalog().situation(scenarios.get(i)))
                    .winner();
            if (winner == null || winner.current() || !Names.same(winner.name(), expect.winner())) {
                continue;
            }
            String reason =
                    switch (PlannedGoal.Attempt.of(finder, winner).plan().result()) {
                        case PLAN -> null;
                        case SATISFIED -> "its plan has no step";
                        case NO_PLAN -> "it has no plan";
                        case LIMIT -> "its plan is past the planner's limit";
                    };
            if (reason != null) {
                findings.add(Finding.warning(
                        new Place(Section.SCENARIO, i),
                        winner.goalTarget().quoted() + " wins as expected, but would never run: " + reason));
            }
        }
        return findings;
    }
}
