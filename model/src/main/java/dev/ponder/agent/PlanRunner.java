package dev.ponder.agent;

import dev.ponder.plan.Plan;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Expressions;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Carries out a plan: starts its tasks in turn, holds them to their conditions, and lets a failure rise to a task that handles it.
 *
 * <p>A game sets its inputs between frames, so as an action ends they may not yet show what it did. Whatever depends on them waits for the
 * next frame: the next task's start, a new plan, and the verdict on a {@code post} that looks false.
 */
final class PlanRunner {
    private enum Phase {
        /** The next task may start. */
        READY,
        ACTING,
        /** The innermost task is done, but for its post. */
        VERIFYING,
        /** The innermost task has a failure to handle. */
        RECOVERING,
        SUCCEEDED,
        FAILED
    }

    private static final BitSet NO_OPTIONS = new BitSet();

    private final AgentCore agent;
    private final ActionRunner action;
    private final PlanCursor cursor = new PlanCursor();
    private final TaskFailure failure = new TaskFailure();
    private final PlanRepair repair;
    private Phase phase = Phase.READY;
    private @Nullable TargetCore target;
    private long frame;
    private boolean guarded;
    private boolean targetGone;

    PlanRunner(AgentCore agent) {
        this.agent = agent;
        action = new ActionRunner(agent.brain());
        repair = new PlanRepair(agent);
    }

    ActionRunner action() {
        return action;
    }

    PlanCursor cursor() {
        return cursor;
    }

    TaskFailure failure() {
        return failure;
    }

    PlanRepair repair() {
        return repair;
    }

    @Nullable
    TargetCore target() {
        return target;
    }

    void aim(@Nullable TargetCore newTarget) {
        target = newTarget;
        targetGone = newTarget != null && newTarget.isRemoved();
    }

    void forget(TargetCore removed) {
        targetGone |= removed == target;
    }

    void load(Plan plan) {
        cursor.clear();
        cursor.adopt(plan, agent.brain().design());
        phase = Phase.READY;
    }

    /** Returns where the whole plan stands. */
    TaskStatus status() {
        return phase == Phase.SUCCEEDED
                ? TaskStatus.SUCCESS
                : phase == Phase.FAILED ? TaskStatus.FAILURE : TaskStatus.RUNNING;
    }

    boolean isActing() {
        return phase == Phase.ACTING;
    }

    boolean isVerifying() {
        return phase == Phase.VERIFYING;
    }

    /** Returns whether the agent or the target is gone, as any action or listener may bring about. */
    boolean isMoot() {
        return agent.isDespawned() || targetGone;
    }

    /** Settles what the last frame left open, and starts nothing. */
    void catchUp() {
        if (phase == Phase.VERIFYING) {
            finishTasks(false);
        }
        boolean paused = false;
        while (!paused && phase == Phase.RECOVERING && !isMoot() && !mustWait(cursor.innermost())) {
            paused = !recover();
        }
    }

    /** Goes on until an action has been started, the plan has ended or a frame must pass. */
    void proceed() {
        for (catchUp(); phase == Phase.READY && !isMoot(); catchUp()) {
            if (!cursor.hasNext()) {
                finishTasks(false);
            } else if (startNext()) {
                return;
            }
        }
    }

    void step(double seconds) {
        // Most steps have nothing to watch. In a crowd, each object that they leave alone is a cache miss saved.
        if (phase != Phase.ACTING || guarded) {
            agent.perception().refresh(targetBoard());
            catchUp();
            if (phase == Phase.READY || phase == Phase.ACTING) {
                watch();
            }
            proceed();
            cursor.age(seconds);
        }
        if (phase == Phase.ACTING && !isMoot()) {
            TaskStatus status = action.step(seconds);
            if (status != TaskStatus.RUNNING) {
                endAction(status);
            } else if (guarded) {
                failIfOverdue();
            }
        }
        frame++;
    }

    /** Gives up the plan, and returns how it ended: cut short, unless stopping its action throws. */
    TaskStatus abandon() {
        boolean unreported = phase == Phase.RECOVERING;
        phase = Phase.READY;
        cursor.clear();
        repair.release();
        if (unreported && agent.isHeard()) {
            agent.tell(
                    AgentEvent.Type.FAILURE,
                    failure.origin().name(),
                    failure.describe(failure.origin(), null),
                    failure.thrown());
        }
        TaskStatus status = action.stop(TaskStatus.RUNNING);
        if (status == TaskStatus.FAILURE) {
            failure.recordAction(action);
        }
        return status;
    }

    /** Returns whether that called on an action. */
    private boolean startNext() {
        TaskFrame started = cursor.enterNext();
        started.begin(frame);
        CompiledCondition unmet = OptionStates.obstacle(started.task(), agent.board(), targetBoard());
        if (unmet != null) {
            fail(cursor.depth() - 1, TaskFailure.Cause.PRE, unmet);
            return false;
        }
        if (started.task().kind() != TaskKind.SIMPLE) {
            watchEarlierOptions(started);
            return false;
        }
        phase = Phase.ACTING;
        guarded = cursor.isGuarded();
        if (action.start(started.task(), cursor.args(), target) == TaskStatus.FAILURE) {
            endAction(TaskStatus.FAILURE);
        }
        return true;
    }

    private void endAction(TaskStatus reached) {
        if (action.stop(reached) == TaskStatus.SUCCESS) {
            agent.perception().refresh(targetBoard());
            finishTasks(true);
        } else {
            failure.recordAction(action);
            rise();
        }
    }

    /** Leaves each task that has nothing more to do. */
    private void finishTasks(boolean inputsMayLag) {
        while (!cursor.hasNext() && cursor.depth() > 0) {
            CompiledTask task = cursor.innermost().task();
            CompiledCondition unmet = Expressions.firstUnmet(task.rules().post(), agent.board(), targetBoard());
            if (unmet == null) {
                cursor.leave();
                repair.releaseFrom(cursor.depth());
                continue;
            }
            failure.record(task, TaskFailure.Cause.POST, unmet);
            if (inputsMayLag) {
                phase = Phase.VERIFYING;
            } else if (task.kind() == TaskKind.RECURSIVE) {
                phase = Phase.RECOVERING;
            } else {
                rise();
            }
            return;
        }
        phase = cursor.hasNext() ? Phase.READY : Phase.SUCCEEDED;
    }

    /** Looks at the running tasks from the outside in, since what ends an outer one makes those inside it beside the point. */
    private void watch() {
        boolean free = cursor.isInterruptible();
        for (int level = 0; level < cursor.depth(); level++) {
            TaskFrame running = cursor.frame(level);
            CompiledCondition unmet =
                    Expressions.firstUnmet(running.task().rules().during(), agent.board(), targetBoard());
            if (unmet != null || running.isOverdue()) {
                fail(level, unmet != null ? TaskFailure.Cause.WHILE : TaskFailure.Cause.TIMEOUT, unmet);
                return;
            }
            if (seesOpening(running, free)) {
                free = goBack(level);
            }
        }
        if (free) {
            // If a search was paused, its option has closed again.
            repair.release();
        }
    }

    private void failIfOverdue() {
        for (int level = 0; level < cursor.depth(); level++) {
            if (cursor.frame(level).isOverdue()) {
                fail(level, TaskFailure.Cause.TIMEOUT, null);
                return;
            }
        }
    }

    private void fail(int level, TaskFailure.Cause cause, @Nullable CompiledCondition unmet) {
        failure.record(cursor.frame(level).task(), cause, unmet);
        if (phase == Phase.ACTING) {
            action.stop(level == cursor.depth() - 1 ? TaskStatus.FAILURE : TaskStatus.RUNNING);
            failure.addReport(action);
        }
        cursor.leaveAllInside(level);
        rise();
    }

    /** Leaves the innermost task, which has failed, and each around it that has no other way to go on. */
    private void rise() {
        repair.release();
        phase = Phase.FAILED;
        while (phase == Phase.FAILED && cursor.depth() > 0) {
            TaskFrame failed = cursor.leave();
            if (cursor.plan().isHelper(failed.node())) {
                agent.timers().helperFailed(failed.task().index());
            }
            if (cursor.depth() > 0 && cursor.innermost().task().kind() != TaskKind.COMPOUND) {
                phase = Phase.RECOVERING;
            }
        }
    }

    private boolean mustWait(TaskFrame handler) {
        return handler.task().kind() == TaskKind.RECURSIVE
                && handler.hasAttemptsLeft()
                && handler.beganAttemptIn(frame);
    }

    /** Returns false if its search has paused. */
    private boolean recover() {
        TaskFrame handler = cursor.innermost();
        boolean hasOptions = handler.task().kind() == TaskKind.ABSTRACT;
        CompiledTask failed = hasOptions ? cursor.option(handler) : failure.origin();
        Plan rest = null;
        if (hasOptions || handler.hasAttemptsLeft()) {
            BitSet ruledOut = hasOptions
                    ? handler.options().ruleOut(cursor.optionPosition(handler), seesOpening(handler, true))
                    : NO_OPTIONS;
            if (!repair.run(cursor.depth() - 1, ruledOut)) {
                return false;
            }
            rest = repair.plan();
        }
        if (rest == null) {
            failure.passedBy(handler);
            rise();
            return true;
        }
        if (!hasOptions) {
            handler.beginAttempt(frame);
        }
        adopt(rest);
        if (agent.isHeard()) {
            String tried = (hasOptions ? cursor.option(handler) : handler.task()).name();
            int attempts = handler.task().body().attempts();
            String again = hasOptions
                    ? ""
                    : " again (attempt " + handler.attempt() + (attempts == 0 ? "" : " of " + attempts) + ")";
            agent.tell(
                    AgentEvent.Type.FALLBACK,
                    tried,
                    failure.describe(failed, null) + "; trying " + tried + again,
                    failure.thrown());
        }
        return true;
    }

    /** Returns false if its search has paused. The option in hand then runs on. */
    private boolean goBack(int level) {
        TaskFrame choice = cursor.frame(level);
        CompiledTask left = cursor.option(choice);
        if (!repair.run(level, choice.options().allButOpenings(choice.task()))) {
            choice.options().keepOpenings();
            return false;
        }
        Plan rest = repair.plan();
        if (rest == null) {
            repair.release();
            return true;
        }
        Exception thrown = action.stop(TaskStatus.RUNNING) == TaskStatus.FAILURE ? action.thrown() : null;
        cursor.leaveAllInside(level);
        choice.options().forgetFailures();
        adopt(rest);
        if (agent.isHeard()) {
            String taken = cursor.option(choice).name();
            agent.tell(
                    AgentEvent.Type.FALLBACK,
                    taken,
                    "the conditions of " + taken + " have become true; going back to it from " + left.name(),
                    thrown);
        }
        return true;
    }

    private void adopt(Plan rest) {
        cursor.adopt(rest, agent.brain().design());
        repair.release();
        watchEarlierOptions(cursor.innermost());
        phase = Phase.READY;
    }

    /** Notes how the earlier options stand as one is taken. Only a change from that calls for going back. */
    private void watchEarlierOptions(TaskFrame choice) {
        if (choice.task().body().preempt()) {
            choice.options().forgetClosed();
            seesOpening(choice, false);
        }
    }

    private boolean seesOpening(TaskFrame choice, boolean free) {
        return choice.task().body().preempt()
                && choice.options().seesOpening(agent, choice.task(), cursor.optionPosition(choice), free);
    }

    private @Nullable Blackboard targetBoard() {
        return TargetCore.boardOf(target);
    }
}
