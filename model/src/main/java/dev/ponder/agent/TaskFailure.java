package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Rounding;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Why a task failed, kept as it rises through a plan and put into words only if someone listens. It is reused. */
final class TaskFailure {
    enum Cause {
        ACTION,
        PRE,
        WHILE,
        POST,
        TIMEOUT
    }

    private Cause cause = Cause.ACTION;
    private @Nullable CompiledTask origin;
    private @Nullable CompiledCondition unmet;
    private @Nullable String actionsReason;
    private @Nullable Exception thrown;
    private @Nullable CompiledTask lastHandler;
    private boolean outOfAttempts;

    void record(CompiledTask task, Cause newCause, @Nullable CompiledCondition condition) {
        origin = task;
        cause = newCause;
        unmet = condition;
        actionsReason = null;
        thrown = null;
        lastHandler = null;
    }

    void recordAction(ActionRunner action) {
        record(action.task(), Cause.ACTION, null);
        addReport(action);
    }

    /** Adds what the action that was running had to say. */
    void addReport(ActionRunner action) {
        actionsReason = action.reason();
        thrown = action.thrown();
    }

    void passedBy(TaskFrame handler) {
        lastHandler = handler.task();
        outOfAttempts = !handler.hasAttemptsLeft();
    }

    CompiledTask origin() {
        return requireNonNull(origin);
    }

    @Nullable
    Exception thrown() {
        return thrown;
    }

    /** Tells it as the failure of a task that is, or holds, the one that failed first. */
    String describe(CompiledTask task, @Nullable TargetCore target) {
        String where = task.name().equals(origin().name()) ? "" : " at " + origin().name();
        return ActiveGoal.label(task, TargetCore.boardOf(target)) + " failed" + where + ": " + reason() + handling();
    }

    private String reason() {
        return switch (cause) {
            case ACTION ->
                thrown != null ? "its action threw " + thrown : Objects.toString(actionsReason, "its action gave up");
            case PRE -> "it cannot start, as " + requireNonNull(unmet).label() + " is not true";
            case WHILE -> requireNonNull(unmet).label() + " is no longer true";
            case POST -> "it ended, but " + requireNonNull(unmet).label() + " is not true";
            case TIMEOUT ->
                "it timed out after " + Rounding.brief(origin().body().timeout()) + " s";
        };
    }

    private String handling() {
        if (lastHandler == null) {
            return "";
        }
        String handler = "; " + lastHandler.name();
        if (lastHandler.kind() == TaskKind.ABSTRACT) {
            return handler + " has no option left";
        }
        int attempts = lastHandler.body().attempts();
        return handler
                + (outOfAttempts
                        ? " gave up after " + attempts + (attempts == 1 ? " attempt" : " attempts")
                        : " has no plan to start again with");
    }
}
