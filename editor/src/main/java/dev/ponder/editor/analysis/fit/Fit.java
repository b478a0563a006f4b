package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Design;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.analysis.check.WinnerShifts;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/**
 * The result of automatic tuning: a small change of weights and curves. Scenarios that passed before still pass.
 *
 * @param was each scenario's result before the change; {@code now} likewise after it. One outside the scope is not checked
 * @param failures why some still fail
 * @param shifts what else it changes
 */
public record Fit(
        FitScope scope,
        Design before,
        Design after,
        List<ParameterChange> changes,
        List<ScenarioResult> was,
        List<ScenarioResult> now,
        List<FitFailure> failures,
        WinnerShifts shifts) {
    public static final long DEFAULT_SEED = 1;

    private static final int SHIFTS_NAMED = 3;

    public static Fit of(Design design, long seed) {
        return of(design, FitScope.EVERYTHING, seed, () -> false, share -> {});
    }

    /**
     * Runs the search. The same design, scope and seed give the same fit.
     *
     * @param progress takes the share that is done
     * @throws java.util.concurrent.CancellationException soon after {@code cancelled} turns true
     */
    public static Fit of(Design design, FitScope scope, long seed, BooleanSupplier cancelled, DoubleConsumer progress) {
        return new FitStages(design, scope, new FitBudget(cancelled, progress)).run(seed);
    }

    /** Says what else it changes, or nothing if it changes no number. */
    public String sideEffects() {
        return changes.isEmpty() ? "" : shifts.summary(SHIFTS_NAMED);
    }

    public boolean succeeded() {
        return now.stream().noneMatch(ScenarioResult::failed);
    }

    /** Returns "15 of 17 scenarios" for those that pass. */
    public static String passing(List<ScenarioResult> results) {
        long checked = results.stream().filter(ScenarioResult::checked).count();
        long passed = results.stream().filter(ScenarioResult::passed).count();
        return passed + " of " + checked + (checked == 1 ? " scenario" : " scenarios");
    }
}
