package dev.ponder.editor.analysis;

import dev.ponder.design.Expectation;
import dev.ponder.design.Scenario;
import dev.ponder.editor.explain.PlanFinder;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.editor.simulation.MissedExpectation;
import dev.ponder.editor.simulation.Simulation;
import dev.ponder.score.Candidate;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * The result of running a scenario as a test of its {@code expect}.
 *
 * @param checked whether it expects anything; if not, it neither passes nor fails
 * @param pending whether its expected plan is still to be searched for, or its simulation to be played
 */
public record ScenarioResult(boolean checked, boolean pending, List<Failure> failures) {
    /**
     * One expectation that does not hold.
     *
     * @param brief a sentence for beside the ranking, which has the numbers
     */
    public record Failure(String expected, String found, String brief) {
        public String describe() {
            return "expected " + expected + ", but " + found;
        }
    }

    public ScenarioResult {
        failures = List.copyOf(failures);
    }

    public ScenarioResult(boolean checked, List<Failure> failures) {
        this(checked, false, failures);
    }

    public static ScenarioResult of(PlanFinder finder, Scenario scenario) {
        return of(finder, scenario, () -> {});
    }

    /** Plans and simulates only as far as the scenario needs it. It is pending if the finder's monitor or the checkpoint stops that. */
    public static ScenarioResult of(PlanFinder finder, Scenario scenario, Runnable checkpoint) {
        ScenarioResult moment = withoutSimulating(finder, scenario);
        if (!scenario.expect().needsSimulation()) {
            return moment;
        }
        List<Failure> failures = new ArrayList<>(moment.failures());
        String mistake = scenario.simulation().mistake();
        try {
            if (mistake != null) {
                failures.add(new Failure("a simulation", mistake, "It cannot be simulated."));
            } else {
                MissedExpectation.in(Simulation.of(finder.scorer(), scenario, checkpoint))
                        .forEach(miss -> failures.add(new Failure(miss.expected(), miss.found(), miss.found() + ".")));
            }
            return new ScenarioResult(true, moment.pending(), failures);
        } catch (CancellationException e) {
            return new ScenarioResult(true, true, failures);
        }
    }

    /** Returns one for each of the design's scenarios. Those that need a simulation are left pending. */
    public static List<ScenarioResult> quicklyOfAll(PlanFinder finder, ScenarioWinners winners) {
        List<ScenarioResult> results = new ArrayList<>();
        for (Scenario scenario : finder.scorer().design().scenarios()) {
            ScenarioResult moment =
                    isOnlyTheRightWinner(scenario.expect().withoutSimulation(), winners.of(results.size()))
                            ? new ScenarioResult(true, List.of())
                            : withoutSimulating(finder, scenario);
            results.add(
                    scenario.expect().needsSimulation() ? new ScenarioResult(true, true, moment.failures()) : moment);
        }
        return List.copyOf(results);
    }

    private static ScenarioResult withoutSimulating(PlanFinder finder, Scenario scenario) {
        Expectation expect = scenario.expect().withoutSimulation();
        if (expect.equals(Expectation.NONE)) {
            return new ScenarioResult(false, List.of());
        }
        ScoringContext context =
                ScoringContexts.of(finder.scorer(), finder.scorer().catalog().situation(scenario));
        Candidate winner = new Candidate();
        GoalScoring.decide(context, winner);
        if (isOnlyTheRightWinner(expect, finder.scorer().goalTarget(winner))) {
            return new ScenarioResult(true, List.of());
        }
        Ranking ranking = finder.scorer().rank(context);
        List<Failure> failures = new ArrayList<>(ExpectationCheck.failures(expect, ranking));
        try {
            if (expect.plan() != null) {
                failures.addAll(PlanCheck.failures(expect.plan(), finder, ranking));
            }
            return new ScenarioResult(true, failures);
        } catch (CancellationException e) {
            return new ScenarioResult(true, true, failures);
        }
    }

    /** The fast path: most scenarios expect only a winner, which takes no full ranking. */
    private static boolean isOnlyTheRightWinner(Expectation expect, @Nullable GoalTarget winner) {
        return winner != null
                && expect.winner() != null
                && Names.same(winner.task(), expect.winner())
                && expect.equals(Expectation.NONE.withWinner(expect.winner()));
    }

    public boolean passed() {
        return checked && !pending && failures.isEmpty();
    }

    public boolean failed() {
        return !failures.isEmpty();
    }
}
