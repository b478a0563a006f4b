package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledTask;
import org.jspecify.annotations.Nullable;

/** A task of a plan that has started and not ended, and what its run has come to so far. It is reused for the next at its depth. */
final class TaskFrame {
    private int node;
    private @Nullable CompiledTask task;
    private double elapsed;
    private int attempt;
    private long attemptFrame;
    private @Nullable OptionStates options;

    /** Says where in a plan it is, which changes in mid-run when the rest is planned again or the design is swapped. */
    void place(int newNode, CompiledTask newTask) {
        node = newNode;
        task = newTask;
    }

    void begin(long frame) {
        elapsed = 0;
        attempt = 1;
        attemptFrame = frame;
        if (options != null) {
            options.forgetFailures();
        }
    }

    int node() {
        return node;
    }

    CompiledTask task() {
        return requireNonNull(task);
    }

    /** They are made only for an abstract task that fails or preempts. */
    OptionStates options() {
        if (options == null) {
            options = new OptionStates();
        }
        return options;
    }

    void age(double seconds) {
        elapsed += seconds;
    }

    boolean isOverdue() {
        return elapsed + GoalTimers.INSTANT >= task().body().timeout();
    }

    int attempt() {
        return attempt;
    }

    boolean hasAttemptsLeft() {
        int attempts = task().body().attempts();
        return attempts == 0 || attempt < attempts;
    }

    boolean beganAttemptIn(long frame) {
        return attemptFrame == frame;
    }

    void beginAttempt(long frame) {
        attempt++;
        attemptFrame = frame;
    }
}
