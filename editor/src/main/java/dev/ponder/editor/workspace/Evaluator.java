package dev.ponder.editor.workspace;

import dev.ponder.design.Design;
import dev.ponder.situation.Situation;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Computes {@link Evaluation}s on a background thread, and waits briefly for each. A typical design finishes within the
 * wait, so an edit and its ranking appear together. For a very large one the result is delivered later, and outdated
 * requests are skipped.
 */
final class Evaluator {
    private static final int WAIT_MILLIS = 25;

    private final Executor worker;
    private final Executor window;
    private final Consumer<Evaluation> late;
    private CompletableFuture<Evaluation> running = CompletableFuture.completedFuture(
            Evaluation.of(Design.EMPTY, Situation.DEFAULTS, Evaluation.Focus.NONE, null));
    private Evaluation latest = running.join();
    private Design design = Design.EMPTY;
    private Situation situation = Situation.DEFAULTS;
    private Evaluation.Focus focus = Evaluation.Focus.NONE;
    private boolean overdue;

    Evaluator(Executor worker, Executor window, Consumer<Evaluation> late) {
        this.worker = worker;
        this.window = window;
        this.late = late;
    }

    /** Returns the requested evaluation, or the previous one if it takes too long. Runs {@code meanwhile} before it waits. */
    Evaluation evaluate(
            Design wantedDesign, Situation wantedSituation, Evaluation.Focus wantedFocus, Runnable meanwhile) {
        focus = wantedFocus;
        design = wantedDesign;
        situation = wantedSituation;
        if (overdue || isUpToDate()) {
            return latest;
        }
        Evaluation earlier = latest;
        running = CompletableFuture.supplyAsync(
                () -> Evaluation.of(wantedDesign, wantedSituation, wantedFocus, earlier), worker);
        meanwhile.run();
        try {
            latest = running.get(WAIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            overdue = true;
            var unused = running.whenComplete((result, failure) -> window.execute(this::finish));
        } catch (ExecutionException | InterruptedException e) {
            throw new IllegalStateException("the design could not be scored", e);
        }
        return latest;
    }

    /** Adds the result of a background search to the latest evaluation. */
    void changePlans(UnaryOperator<EvaluationPlans> change) {
        latest = latest.withPlans(change.apply(latest.plans()));
    }

    private boolean isUpToDate() {
        return latest.design() == design
                && latest.situation() == situation
                && latest.focus().equals(focus);
    }

    private void finish() {
        overdue = false;
        // After an undo, the latest evaluation may be the requested one again.
        if (!isUpToDate()) {
            latest = running.join();
        }
        late.accept(evaluate(design, situation, focus, () -> {}));
    }
}
