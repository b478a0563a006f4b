package dev.ponder.editor.analysis.fit;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;

/** Limits a fit's work, counted in comparisons so that any machine gets the same result. It also reports progress. */
final class FitBudget {
    private static final long MAX_COMPARISONS = 400_000_000;

    private static final long COMPARISONS_PER_TICK = 8;

    /** However short or long its runs are, a fit plays between these numbers of them before it gives up. */
    private static final int MIN_RUNS = 1000;

    private static final int MAX_RUNS = 20_000;

    /** By this many runs most fits of a simulation are half done. */
    private static final double TYPICAL_RUNS = 300;

    private final BooleanSupplier cancelled;
    private final DoubleConsumer progress;
    private long spent;
    private int runs;
    private double stageShare;

    FitBudget(BooleanSupplier cancelled, DoubleConsumer progress) {
        this.cancelled = cancelled;
        this.progress = progress;
    }

    void spend(int comparisons) {
        stopIfCancelled();
        spent += comparisons;
    }

    void spendOnRun(long ticks) {
        spent += Math.max(
                MAX_COMPARISONS / MAX_RUNS, Math.min(MAX_COMPARISONS / MIN_RUNS, COMPARISONS_PER_TICK * ticks));
        runs++;
        report(stageShare);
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
        stageShare = share;
        progress.accept(share + (1 - share) * runs / (runs + TYPICAL_RUNS));
    }
}
