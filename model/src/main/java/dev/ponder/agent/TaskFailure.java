package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import dev.ponder.text.Rounding;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Why a task failed, kept as it passes up through a plan and put into words only if someone listens. It is reused. */
final class TaskFailure {
    enum Cause {
        ACTION,
        PRE,
        WHILE,
        POST,
        TIMEOUT,
        TARGET_GONE,
        REPLAN
    }

    @Nullable
    Exception thrown;
    /** The last abstract or recursive task that could not handle it, and whether that had used up its attempts. */
    @Nullable
    CompiledTask lastHandler;

    boolean outOfAttempts;
    private Cause cause = Cause.ACTION;
    private @Nullable CompiledTask origin;
    private @Nullable CompiledCondition unmet;
    private @Nullable String actionsReason;

    /** Takes the action too if one was running, for what it had to say. */
    void record(
            @Nullable CompiledTask task,
            Cause newCause,
            @Nullable CompiledCondition condition,
            @Nullable ActionRunner action) {
        origin = task;
        cause = newCause;
        unmet = condition;
        actionsReason = action == null ? null : action.reason;
        thrown = action == null ? null : action.thrown;
        lastHandler = null;
    }

    /** Returns whether the task itself is at fault, so that a plan should do without it if it is a helper. */
    boolean blamesTask() {
        return cause != Cause.TARGET_GONE && cause != Cause.REPLAN;
    }

    CompiledTask origin() {
        return requireNonNull(origin);
    }

    /** Tells it as the failure of a task that is, or holds, the one that failed first. */
    String describe(CompiledTask task, @Nullable Blackboard target) {
        String where = task.name().equals(origin().name()) ? "" : " at " + origin().name();
        String handling = lastHandler == null ? "" : "; " + lastHandler.name() + handling(lastHandler);
        return ActiveGoal.label(task, target) + " failed" + where + ": " + reason() + handling;
    }

    private String reason() {
        return switch (cause) {
            case ACTION ->
                thrown != null ? "its action threw " + thrown : Objects.toString(actionsReason, "its action gave up");
            case PRE -> "it cannot start, as " + requireNonNull(unmet).label() + " is not true";
            case WHILE -> requireNonNull(unmet).label() + " is no longer true";
            case POST -> "it ended, but " + requireNonNull(unmet).label() + " is not true";
            case TARGET_GONE -> "the target that it picked is gone";
            case REPLAN -> "what is left of the goal has no plan from here";
            case TIMEOUT ->
                "it timed out after " + Rounding.brief(origin().body().timeout()) + " s";
        };
    }

    private String handling(CompiledTask handler) {
        int attempts = handler.body().attempts();
        String gaveUp = " gave up after " + attempts + (attempts == 1 ? " attempt" : " attempts");
        String recursive = outOfAttempts ? gaveUp : " has no plan to start again with";
        return handler.kind() == TaskKind.ABSTRACT ? " has no option left" : recursive;
    }
}
