package dev.ponder.editor.analysis;

import dev.ponder.design.Expectation;
import dev.ponder.design.Scenario;
import dev.ponder.score.Scorer;
import java.util.List;

/**
 * How a scenario's {@code expect} came out.
 *
 * @param checked whether it expects anything of the ranking; if not, it neither passes nor fails
 * @param planUnchecked whether it expects a plan, which cannot be checked
 */
public record Verdict(boolean checked, List<Failure> failures, boolean planUnchecked) {
    /** One expectation that does not hold. */
    public record Failure(String expected, String found) {
        public String describe() {
            return "expected " + expected + ", but " + found;
        }
    }

    public Verdict {
        failures = List.copyOf(failures);
    }

    public static Verdict of(Scorer scorer, Scenario scenario) {
        Expectation expect = scenario.expect();
        boolean checked = !expect.withPlan(null).equals(Expectation.NONE);
        return new Verdict(
                checked,
                checked ? ExpectationCheck.failures(expect, scorer.rank(scenario.situation())) : List.of(),
                expect.plan() != null);
    }

    public boolean passed() {
        return checked && failures.isEmpty();
    }

    public boolean failed() {
        return !failures.isEmpty();
    }
}
