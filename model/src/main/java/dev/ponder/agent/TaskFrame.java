package dev.ponder.agent;

import dev.ponder.program.CompiledTask;
import org.jspecify.annotations.Nullable;

/** A task of a plan that has started and not ended, and what its run has come to so far. It is reused for the next at its depth. */
final class TaskFrame {
    /** The task of one that is being read from a save. */
    static final CompiledTask UNKNOWN = CompiledTask.standIn("", "");

    /** Where in the plan it is. That changes in mid-run when the rest is planned again, and its task when the design is swapped. */
    int node;

    CompiledTask task;
    double elapsed;
    int attempt;
    /** The frame in which that attempt began. */
    long attemptFrame;

    private @Nullable OptionStates options;

    TaskFrame(CompiledTask task) {
        this.task = task;
    }

    void begin(long frame) {
        elapsed = 0;
        attempt = 1;
        attemptFrame = frame;
        if (options != null) {
            options.failed.clear();
            options.reset();
        }
    }

    void save(SaveWriter out) {
        out.number(elapsed);
        out.integer(attempt);
        out.wide(attemptFrame);
        out.flag(options != null && !options.isBlank());
        if (options != null && !options.isBlank()) {
            options.save(out);
        }
    }

    void restore(SaveReader in) {
        elapsed = in.number();
        attempt = in.below(Integer.MAX_VALUE / 2);
        attemptFrame = in.wide();
        if (in.flag()) {
            options().restore(in);
        }
    }

    /** They are made only for an abstract task that fails or preempts. */
    OptionStates options() {
        options = options != null ? options : new OptionStates();
        return options;
    }

    boolean isOverdue() {
        return elapsed + GoalTimers.TIME_TOLERANCE >= task.body().timeout();
    }

    boolean hasAttemptsLeft() {
        return task.body().attempts() == 0 || attempt < task.body().attempts();
    }
}
