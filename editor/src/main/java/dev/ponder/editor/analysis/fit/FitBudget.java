package dev.ponder.editor.analysis.fit;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** Limits a fit's work, counted in comparisons so that any machine gets the same result. It also reports progress. */
final class FitBudget {
    private static final long MAX_COMPARISONS = 400_000_000;

    private final BooleanSupplier cancelled;
    private final DoubleConsumer progress;
    private long spent;

    FitBudget(BooleanSupplier cancelled, DoubleConsumer progress) {
        this.cancelled = cancelled;
        this.progress = progress;
    }

    void spend(int comparisons) {
        stopIfCancelled();
        spent += comparisons;
    }

    void stopIfCancelled() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    boolean isSpent() {
        return spent > MAX_COMPARISONS;
    }

    void report(double share) {
        progress.accept(share);
    }
}
