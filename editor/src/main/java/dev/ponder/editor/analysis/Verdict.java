package dev.ponder.editor.analysis;

import dev.ponder.design.Expectation;
import dev.ponder.design.Scenario;
import dev.ponder.former.plan.Intention;
import dev.ponder.former.plan.Planner;
import dev.ponder.former.score.Decision;
import dev.ponder.former.score.Ranking;
import dev.ponder.former.score.Scene;
import dev.ponder.former.score.Scorer;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;

/**
 * How a scenario's {@code expect} came out.
 *
 * @param checked whether it expects anything; if not, it neither passes nor fails
 */
public record Verdict(boolean checked, List<Failure> failures) {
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

    public Verdict {
        failures = List.copyOf(failures);
    }

    /** Plans only for a scenario that expects a plan. */
    public static Verdict of(Planner planner, Scenario scenario) {
        Expectation expect = scenario.expect();
        if (expect.equals(Expectation.NONE)) {
            return new Verdict(false, List.of());
        }
        Scene scene = Scene.of(planner.scorer(), scenario.situation());
        if (isOnlyTheRightWinner(expect, planner.scorer(), scene)) {
            return new Verdict(true, List.of());
        }
        Ranking ranking = planner.scorer().rankUnexplained(scene);
        List<Failure> failures = new ArrayList<>(ExpectationCheck.failures(expect, ranking));
        if (expect.plan() != null) {
            failures.addAll(PlanCheck.failures(expect.plan(), Intention.of(planner, ranking, scene)));
        }
        return new Verdict(true, failures);
    }

    /** Returns one for each of the design's scenarios. */
    public static List<Verdict> ofAll(Planner planner) {
        return planner.scorer().design().scenarios().stream()
                .map(scenario -> of(planner, scenario))
                .toList();
    }

    /** The usual scenario, which needs no ranking to pass. */
    private static boolean isOnlyTheRightWinner(Expectation expect, Scorer scorer, Scene scene) {
        Decision decision = new Decision();
        return expect.winner() != null
                && expect.equals(Expectation.NONE.withWinner(expect.winner()))
                && scorer.decide(scene, decision)
                && Names.same(scorer.design().tasks().get(decision.task()).name(), expect.winner());
    }

    public boolean passed() {
        return checked && failures.isEmpty();
    }

    public boolean failed() {
        return !failures.isEmpty();
    }
}
