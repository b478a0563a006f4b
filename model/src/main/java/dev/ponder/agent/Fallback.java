package dev.ponder.agent;

import dev.ponder.plan.Plan;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import java.util.BitSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Moves a running plan to another option or attempt: after a failure, or when an earlier option opens under {@code preempt}. */
final class Fallback {
    private final AgentCore agent;
    private final PlanRunner runner;
    private final PlanCursor cursor;
    private final TaskFailure failure;
    private final PlanRepair repair;

    Fallback(AgentCore agent, PlanRunner runner) {
        this.agent = agent;
        this.runner = runner;
        cursor = runner.cursor;
        failure = runner.failure;
        repair = runner.repair;
    }

    /** Returns false if its search has paused, or it must wait: a recursive task has one attempt in a frame. */
    boolean recover(TaskFrame handler, long frame) {
        boolean hasOptions = handler.task.kind() == TaskKind.ABSTRACT;
        boolean mayGoOn = hasOptions || handler.hasAttemptsLeft();
        String failed = hasOptions ? cursor.option(handler).name() : failure.origin;
        BitSet ruledOut = hasOptions ? handler.options().failed : null;
        if (ruledOut != null) {
            ruledOut.set(cursor.optionPosition(handler));
            if (seesOpening(handler, true)) {
                ruledOut.andNot(handler.options().opened);
            }
        }
        if (mayGoOn
                && ((!hasOptions && handler.attemptFrame == frame) || !repair.run(agent, cursor.depth - 1, ruledOut))) {
            return false;
        }
        Plan rest = mayGoOn ? repair.take(agent) : null;
        if (rest == null) {
            failure.lastHandler = handler.task;
            failure.outOfAttempts = !mayGoOn;
            runner.propagateFailure(cursor.depth - 1);
            return true;
        }
        handler.attempt++;
        handler.attemptFrame = frame;
        runner.adopt(rest);
        watchEarlierOptions(handler);
        if (agent.hasListeners()) {
            CompiledTask tried = hasOptions ? cursor.option(handler) : handler.task;
            emit(
                    tried,
                    retryText(failure.report(failed, null), tried, hasOptions ? 0 : handler.attempt),
                    failure.thrown);
        }
        return true;
    }

    /** Returns false if its search has paused. The current option then runs on, and the opening is seen again in the next step. */
    boolean goBack(int level) {
        TaskFrame choice = cursor.frames[level];
        CompiledTask left = cursor.option(choice);
        if (!repair.run(agent, level, choice.options().allButOpened(choice.task))) {
            choice.options().keepOpenings(agent.brain.design.triggers(choice.task).all);
            return false;
        }
        Plan rest = repair.take(agent);
        if (rest == null) {
            repair.release();
            return true;
        }
        Exception thrown = runner.action.stop(TaskStatus.RUNNING) == TaskStatus.FAILURE ? runner.action.thrown : null;
        runner.during.stopFrom(level + 1);
        cursor.depth = level + 1;
        choice.options().failed.clear();
        runner.adopt(rest);
        watchEarlierOptions(choice);
        if (agent.hasListeners()) {
            CompiledTask taken = cursor.option(choice);
            emit(
                    taken,
                    () -> "the conditions of " + taken.name() + " have become true; going back to it from "
                            + left.name(),
                    thrown);
        }
        return true;
    }

    /** Notes how the earlier options stand as one is taken. Only a change from that calls for going back. */
    void watchEarlierOptions(TaskFrame choice) {
        if (choice.task.body().preempt()) {
            choice.options().reset();
            seesOpening(choice, false);
        }
    }

    boolean seesOpening(TaskFrame choice, boolean free) {
        return choice.task.body().preempt()
                && choice.options().seesOpening(agent, choice, cursor.optionPosition(choice), free);
    }

    private void emit(CompiledTask tried, Supplier<String> text, @Nullable Exception thrown) {
        agent.emit(new AgentEvent(agent, AgentEvent.Type.FALLBACK, tried.name(), runner.target, text, thrown));
    }

    /** Takes 0 for the attempt of an option. */
    private static Supplier<String> retryText(TaskFailure.Report failure, CompiledTask tried, int attempt) {
        int attempts = tried.body().attempts();
        return () -> failure.get() + "; trying " + tried.name()
                + (attempt == 0 ? "" : " again (attempt " + attempt + (attempts == 0 ? "" : " of " + attempts) + ")");
    }
}
