package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Rounding;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Why a task failed, kept as it passes up through a plan and put into words only if someone asks. It is reused. */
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

    /** A copy that does not change, told as the failure of a task that is, or holds, the one that failed first. */
    record Report(
            String task,
            @Nullable String target,
            String origin,
            Cause cause,
            @Nullable String detail,
            double timeout,
            @Nullable Exception thrown,
            @Nullable CompiledTask handler,
            boolean outOfAttempts)
            implements Supplier<String> {
        @Override
        public String get() {
            String where = task.equals(origin) ? "" : " at " + origin;
            String handling = handler == null ? "" : "; " + handler.name() + handling(handler);
            return ActiveGoal.label(task, target) + " failed" + where + ": " + reason() + handling;
        }

        private String reason() {
            return switch (cause) {
                case ACTION ->
                    thrown != null ? "its action threw " + thrown : Objects.toString(detail, "its action gave up");
                case PRE -> "it cannot start, as " + detail + " is not true";
                case WHILE -> detail + " is no longer true";
                case POST -> "it ended, but " + detail + " is not true";
                case TARGET_GONE -> "the target that it picked is gone";
                case REPLAN -> "what is left of the goal has no plan from here";
                case TIMEOUT -> "it timed out after " + Rounding.brief(timeout) + " s";
            };
        }

        private String handling(CompiledTask last) {
            int attempts = last.body().attempts();
            String gaveUp = " gave up after " + attempts + (attempts == 1 ? " attempt" : " attempts");
            String recursive = outOfAttempts ? gaveUp : " has no plan to start again with";
            return last.kind() == TaskKind.ABSTRACT ? " has no option left" : recursive;
        }
    }

    @Nullable
    Exception thrown;

    /** The last abstract or recursive task that could not handle it, and whether that had used up its attempts. */
    @Nullable
    CompiledTask lastHandler;

    boolean outOfAttempts;

    /** The name of the task that failed first. */
    String origin = "";

    private Cause cause = Cause.ACTION;

    /** The condition that was not met, or the action's own words. */
    private @Nullable String detail;

    private double timeout;

    /** Takes the action too if one was running, for what it had to say. */
    void record(
            @Nullable CompiledTask task,
            Cause newCause,
            @Nullable CompiledCondition unmet,
            @Nullable ActionRunner action) {
        origin = requireNonNull(task).name();
        timeout = task.body().timeout();
        cause = newCause;
        detail = unmet != null ? unmet.label() : action == null ? null : action.reason;
        thrown = action == null ? null : action.thrown;
        lastHandler = null;
    }

    /** Returns whether the task itself is at fault, so that a plan should do without it if it is a helper. */
    boolean blamesTask() {
        return cause != Cause.TARGET_GONE && cause != Cause.REPLAN;
    }

    Report report(String task, @Nullable String target) {
        return new Report(task, target, origin, cause, detail, timeout, thrown, lastHandler, outOfAttempts);
    }

    void save(SaveWriter out) {
        out.text(origin);
        out.integer(cause.ordinal());
        out.optionalText(
                cause == Cause.ACTION && thrown != null ? report(origin, null).reason() : detail);
        out.number(timeout);
        out.optionalText(lastHandler == null ? null : lastHandler.name());
        out.flag(lastHandler != null && outOfAttempts);
    }

    void restore(SaveReader in) {
        origin = in.text();
        cause = in.oneOf(Cause.values());
        detail = in.optionalText();
        timeout = in.number();
        String handler = in.optionalText();
        lastHandler = handler == null ? null : in.brain.design.tables.task(handler);
        outOfAttempts = in.flag();
    }
}
