package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Design;
import dev.ponder.design.Place;
import dev.ponder.editor.analysis.ScenarioResult;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/**
 * A small change of weights and curves, and what it does for the scenarios. Those that passed still pass.
 *
 * @param was a verdict for each scenario before the change; {@code now} likewise after it
 * @param failures why some still fail
 */
public record Fit(
        Design before,
        Design after,
        List<ParameterChange> changes,
        List<ScenarioResult> was,
        List<ScenarioResult> now,
        List<FitFailure> failures) {
    public static final long DEFAULT_SEED = 1;

    public static Fit of(Design design, long seed) {
        return of(design, Place.DESIGN, seed, () -> false, share -> {});
    }

    /**
     * Searches. The same design, limit and seed give the same fit.
     *
     * @param limit the goal or member whose numbers may move, or the design for all; a use stands for its shared entry too
     * @param progress takes the share that is done
     * @throws java.util.concurrent.CancellationException soon after {@code cancelled} turns true
     */
    public static Fit of(Design design, Place limit, long seed, BooleanSupplier cancelled, DoubleConsumer progress) {
        return FitStages.run(design, limit, seed, new FitBudget(cancelled, progress));
    }

    public boolean succeeded() {
        return now.stream().noneMatch(ScenarioResult::failed);
    }

    /** Returns "15 of 17 scenarios" for those that pass. */
    public static String passing(List<ScenarioResult> verdicts) {
        long checked = verdicts.stream().filter(ScenarioResult::checked).count();
        return verdicts.stream().filter(ScenarioResult::passed).count() + " of " + checked
                + (checked == 1 ? " scenario" : " scenarios");
    }
}
