package dev.ponder.editor.analysis.fit;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** Counts a fit's work in comparisons, never in time, so that its result is the same on any machine. */
final class FitBudget {
    private static final long MOST = 400_000_000;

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
        return spent > MOST;
    }

    void reach(double share) {
        progress.accept(share);
    }
}
