package dev.ponder.agent;

import dev.ponder.agent.TaskFailure.Cause;
import dev.ponder.plan.Plan;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Carries out a plan: starts its tasks in turn, holds them to their conditions, and passes a failure up to a task that
 * handles it.
 *
 * <p>A game sets its inputs between frames, so as an action ends they may not yet show what it did. Whatever depends on
 * them waits for the next frame: the next task's start, a new plan, and the check of a {@code post} that looks false.
 */
public final class PlanRunner {
    enum Phase {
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

    public final ActionRunner action;
    public final PlanCursor cursor = new PlanCursor();
    public @Nullable TargetCore target;

    final TaskFailure failure = new TaskFailure();
    final PlanRepair repair = new PlanRepair();
    Phase phase = Phase.READY;
    private final AgentCore agent;
    private long frame;
    private boolean guarded;
    private boolean targetGone;

    PlanRunner(AgentCore agent) {
        this.agent = agent;
        action = new ActionRunner(agent.brain);
    }

    @Nullable
    Blackboard targetBoard() {
        return target == null ? null : target.board();
    }

    void aim(@Nullable TargetCore newTarget) {
        target = newTarget;
        targetGone = newTarget != null && newTarget.removed;
    }

    void load(Plan plan) {
        cursor.clear();
        cursor.adopt(plan, agent.brain.design.tasks);
        phase = Phase.READY;
    }

    /** Returns whether the agent or the target is gone, as any action or listener may bring about. */
    boolean isOrphaned() {
        return agent.despawned || targetGone;
    }

    /** Settles what the last frame left open, and starts nothing. */
    void catchUp() {
        if (phase == Phase.VERIFYING) {
            finishTasks(false);
        }
        boolean paused = false;
        while (!paused && phase == Phase.RECOVERING && !isOrphaned()) {
            paused = !recover(cursor.innermost());
        }
    }

    /** Goes on until an action has been started, the plan has ended or a frame must pass. */
    void proceed() {
        for (catchUp(); phase == Phase.READY && !isOrphaned(); catchUp()) {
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
            agent.perception.refresh(targetBoard());
            catchUp();
            if (phase == Phase.READY || phase == Phase.ACTING) {
                watch();
            }
            proceed();
            for (int level = 0; level < cursor.depth; level++) {
                cursor.frames[level].elapsed += seconds;
            }
        }
        if (phase == Phase.ACTING && !isOrphaned()) {
            endActionIfDone(action.step(seconds));
            for (int level = 0; guarded && phase == Phase.ACTING && level < cursor.depth; level++) {
                if (cursor.frames[level].isOverdue()) {
                    fail(level, Cause.TIMEOUT, null);
                }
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
        if (unreported && agent.hasListeners()) {
            agent.emit(
                    AgentEvent.Type.FAILURE,
                    failure.origin().name(),
                    failure.describe(failure.origin(), null),
                    failure.thrown);
        }
        TaskStatus status = action.stop(TaskStatus.RUNNING);
        if (status == TaskStatus.FAILURE) {
            failure.record(action.task, Cause.ACTION, null, action);
        }
        return status;
    }

    /** Returns whether that called on an action. */
    private boolean startNext() {
        TaskFrame started = cursor.enterNext();
        started.begin(frame);
        CompiledCondition unmet = OptionStates.unmetCondition(started.task, agent.board(), targetBoard());
        if (unmet != null) {
            fail(cursor.depth - 1, Cause.PRE, unmet);
        } else if (started.task.kind() != TaskKind.SIMPLE) {
            watchEarlierOptions(started);
        } else {
            phase = Phase.ACTING;
            guarded = cursor.isGuarded();
            endActionIfDone(action.start(started.task, cursor.args(), target));
            return true;
        }
        return false;
    }

    private void endActionIfDone(TaskStatus reached) {
        if (reached == TaskStatus.RUNNING) {
            return;
        }
        if (action.stop(reached) == TaskStatus.SUCCESS) {
            agent.perception.refresh(targetBoard());
            finishTasks(true);
        } else {
            failure.record(action.task, Cause.ACTION, null, action);
            propagateFailure(cursor.depth - 1);
        }
    }

    /** Leaves each task that has nothing more to do. */
    private void finishTasks(boolean inputsMayLag) {
        while (!cursor.hasNext() && cursor.depth > 0) {
            CompiledTask task = cursor.innermost().task;
            CompiledCondition unmet =
                    ExpressionEvaluator.firstUnmet(task.rules().post(), agent.board(), targetBoard());
            if (unmet != null) {
                failure.record(task, Cause.POST, unmet, null);
                phase = inputsMayLag ? Phase.VERIFYING : Phase.RECOVERING;
                if (!inputsMayLag && task.kind() != TaskKind.RECURSIVE) {
                    propagateFailure(cursor.depth - 1);
                }
                return;
            }
            cursor.leave(cursor.depth - 1);
            if (repair.level >= cursor.depth) {
                repair.release();
            }
        }
        phase = cursor.hasNext() ? Phase.READY : Phase.SUCCEEDED;
    }

    /** Looks at the running tasks from the outside in, since what ends an outer one makes those inside it irrelevant. */
    private void watch() {
        boolean free = cursor.isInterruptible();
        for (int level = 0; level < cursor.depth; level++) {
            TaskFrame running = cursor.frames[level];
            CompiledCondition unmet =
                    ExpressionEvaluator.firstUnmet(running.task.rules().during(), agent.board(), targetBoard());
            if (unmet != null || running.isOverdue()) {
                fail(level, unmet != null ? Cause.WHILE : Cause.TIMEOUT, unmet);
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

    private void fail(int level, Cause cause, @Nullable CompiledCondition unmet) {
        action.stop(level == cursor.depth - 1 ? TaskStatus.FAILURE : TaskStatus.RUNNING);
        failure.record(cursor.frames[level].task, cause, unmet, phase == Phase.ACTING ? action : null);
        propagateFailure(level);
    }

    /** Leaves the task at that level, which has failed, and each around it that has no other way to go on. */
    private void propagateFailure(int level) {
        repair.release();
        phase = Phase.FAILED;
        for (; phase == Phase.FAILED && level >= 0; level--) {
            TaskFrame failed = cursor.leave(level);
            if (cursor.plan.isHelper(failed.node)) {
                agent.timers.helperFailed(failed.task.index());
            }
            phase = level > 0 && cursor.innermost().task.kind() != TaskKind.COMPOUND ? Phase.RECOVERING : phase;
        }
    }

    /** Returns false if its search has paused, or it must wait: a recursive task has one attempt in a frame. */
    private boolean recover(TaskFrame handler) {
        boolean hasOptions = handler.task.kind() == TaskKind.ABSTRACT;
        boolean mayGoOn = hasOptions || handler.hasAttemptsLeft();
        CompiledTask failed = hasOptions ? cursor.option(handler) : failure.origin();
        BitSet ruledOut = hasOptions ? handler.options().failed : NO_OPTIONS;
        if (hasOptions) {
            ruledOut.set(cursor.optionPosition(handler));
        }
        if (seesOpening(handler, true)) {
            ruledOut.andNot(handler.options().opened);
        }
        if (mayGoOn
                && ((!hasOptions && handler.attemptFrame == frame) || !repair.run(agent, cursor.depth - 1, ruledOut))) {
            return false;
        }
        Plan rest = mayGoOn ? repair.plan() : null;
        if (rest == null) {
            failure.lastHandler = handler.task;
            failure.outOfAttempts = !mayGoOn;
            propagateFailure(cursor.depth - 1);
            return true;
        }
        handler.attempt++;
        handler.attemptFrame = frame;
        adopt(rest);
        if (agent.hasListeners()) {
            String tried = (hasOptions ? cursor.option(handler) : handler.task).name();
            int attempts = handler.task.body().attempts();
            String again = " again (attempt " + handler.attempt + (attempts == 0 ? "" : " of " + attempts) + ")";
            String text = failure.describe(failed, null) + "; trying " + tried + (hasOptions ? "" : again);
            agent.emit(AgentEvent.Type.FALLBACK, tried, text, failure.thrown);
        }
        return true;
    }

    /** Returns false if its search has paused. The current option then runs on, and the opening is seen again in the next step. */
    private boolean goBack(int level) {
        TaskFrame choice = cursor.frames[level];
        CompiledTask left = cursor.option(choice);
        if (!repair.run(agent, level, choice.options().allButOpened(choice.task))) {
            choice.options().closed.or(choice.options().opened);
            return false;
        }
        Plan rest = repair.plan();
        if (rest == null) {
            repair.release();
            return true;
        }
        Exception thrown = action.stop(TaskStatus.RUNNING) == TaskStatus.FAILURE ? action.thrown : null;
        cursor.depth = level + 1;
        choice.options().failed.clear();
        adopt(rest);
        if (agent.hasListeners()) {
            String taken = cursor.option(choice).name();
            String text = "the conditions of " + taken + " have become true; going back to it from " + left.name();
            agent.emit(AgentEvent.Type.FALLBACK, taken, text, thrown);
        }
        return true;
    }

    private void adopt(Plan rest) {
        cursor.adopt(rest, agent.brain.design.tasks);
        repair.release();
        watchEarlierOptions(cursor.innermost());
        phase = Phase.READY;
    }

    /** Notes how the earlier options stand as one is taken. Only a change from that calls for going back. */
    private void watchEarlierOptions(TaskFrame choice) {
        if (choice.task.body().preempt()) {
            choice.options().closed.clear();
            seesOpening(choice, false);
        }
    }

    private boolean seesOpening(TaskFrame choice, boolean free) {
        return choice.task.body().preempt()
                && choice.options().seesOpening(agent, choice.task, cursor.optionPosition(choice), free);
    }
}
