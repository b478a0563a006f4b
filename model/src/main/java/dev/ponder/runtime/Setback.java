package dev.ponder.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.former.plan.Check;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Decimals;
import org.jspecify.annotations.Nullable;

/** Why a task failed, kept as it rises through a plan and put into words only if someone listens. It is reused. */
final class Setback {
    enum Cause {
        ACTION,
        PRE,
        WHILE,
        POST,
        TIMEOUT
    }

    private Cause cause = Cause.ACTION;
    private @Nullable Routine origin;
    private @Nullable Check unmet;
    private @Nullable String excuse;
    private @Nullable Exception thrown;
    private @Nullable Routine lastHandler;
    private boolean outOfAttempts;

    void record(Routine task, Cause newCause, @Nullable Check condition) {
        origin = task;
        cause = newCause;
        unmet = condition;
        excuse = null;
        thrown = null;
        lastHandler = null;
    }

    /** Adds what the action that was running had to say. */
    void hear(Performance<?> performance) {
        excuse = performance.excuse();
        thrown = performance.thrown();
    }

    void passedBy(Stage handler) {
        lastHandler = handler.routine();
        outOfAttempts = !handler.hasAttemptsLeft();
    }

    Routine origin() {
        return requireNonNull(origin);
    }

    @Nullable
    Exception thrown() {
        return thrown;
    }

    /** Tells it as the failure of a task that is, or holds, the one that failed first. */
    String describe(Routine task, @Nullable Target target) {
        String where = task.name().equals(origin().name()) ? "" : " at " + origin().name();
        return task.label(target) + " failed" + where + ": " + reason() + aftermath();
    }

    private String reason() {
        return switch (cause) {
            case ACTION ->
                thrown != null ? "its action threw " + thrown : requireNonNullElse(excuse, "its action gave up");
            case PRE -> "it cannot start, as " + requireNonNull(unmet).label() + " is not true";
            case WHILE -> requireNonNull(unmet).label() + " is no longer true";
            case POST -> "it ended, but " + requireNonNull(unmet).label() + " is not true";
            case TIMEOUT -> "it timed out after " + Decimals.brief(origin().timeout()) + " s";
        };
    }

    private String aftermath() {
        if (lastHandler == null) {
            return "";
        }
        String handler = "; " + lastHandler.name();
        if (lastHandler.kind() == TaskKind.ABSTRACT) {
            return handler + " has no option left";
        }
        int attempts = lastHandler.task().method().attempts();
        return handler
                + (outOfAttempts
                        ? " gave up after " + attempts + (attempts == 1 ? " attempt" : " attempts")
                        : " has no plan to start again with");
    }
}
