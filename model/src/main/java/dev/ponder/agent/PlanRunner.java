package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.TaskFailure.Cause;
import dev.ponder.plan.Plan;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import java.io.IOException;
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

    private static final Phase[] PHASES = Phase.values();

    public final ActionRunner action;
    public final DuringActions during;
    public final PlanCursor cursor = new PlanCursor();

    /** The goal's. */
    public @Nullable TargetCore target;

    final TaskFailure failure = new TaskFailure();
    final PlanRepair repair = new PlanRepair();
    Phase phase = Phase.READY;
    /** Whether a target has been removed since the plan was found. */
    boolean mayHaveLostPick;

    private final AgentCore agent;
    private final Fallback fallback;
    private long frame;
    private boolean guarded;
    private boolean targetGone;

    /** Whether the helpers are to be chosen afresh before the next step, and whether that has found no plan. */
    private boolean replanDue;

    private boolean replanFailed;

    PlanRunner(AgentCore agent) {
        this.agent = agent;
        action = new ActionRunner(agent, false);
        during = new DuringActions(agent);
        fallback = new Fallback(agent, this);
    }

    /** Returns the first of a task's pre and while that does not hold, or null. */
    static @Nullable CompiledCondition unmetCondition(
            CompiledTask task, Blackboard own, @Nullable Blackboard target, @Nullable Blackboard goalTarget) {
        CompiledCondition unmet = ExpressionEvaluator.firstUnmet(task.rules().pre(), own, target, goalTarget);
        return unmet != null
                ? unmet
                : ExpressionEvaluator.firstUnmet(task.rules().invariants(), own, target, goalTarget);
    }

    /** Returns what a pick has given a node of the plan, or else the goal's target. */
    public @Nullable TargetCore targetOf(int node) {
        Blackboard picked = cursor.plan.target(node);
        return picked != null ? TargetCore.of(picked) : target;
    }

    @Nullable
    Blackboard boardOf(int node) {
        Blackboard picked = cursor.plan.target(node);
        return picked != null ? picked : targetBoard();
    }

    @Nullable
    Blackboard targetBoard() {
        return target == null ? null : target.board();
    }

    void aim(@Nullable TargetCore newTarget) {
        target = newTarget;
        targetGone = newTarget != null && newTarget.removed;
    }

    /** Is told of each target that the game removes. */
    void notice(TargetCore removed) {
        targetGone |= removed == target;
        mayHaveLostPick = agent.brain.design.tables.lookups().picks();
    }

    void load(Plan plan) {
        cursor.clear();
        frame = 0;
        mayHaveLostPick = false;
        for (int node = 0; agent.brain.design.tables.lookups().picks() && node < plan.size(); node++) {
            Blackboard picked = plan.target(node);
            mayHaveLostPick |= picked != null && picked.isGone();
        }
        adopt(plan);
    }

    /** Moves over to a new design, as {@link PlanCursor#migrate} does. A running action has the new args from its next step. */
    boolean migrate(DesignChanges changes) {
        boolean alike = cursor.migrate(changes);
        if (alike) {
            guarded = cursor.isGuarded();
            if (phase == Phase.ACTING) {
                action.task = cursor.innermost().task;
                action.args = cursor.args();
            }
            during.migrate();
        }
        return alike;
    }

    /** Returns whether the agent is gone, or the goal's target while a step needs it. Any action or listener may bring that about. */
    boolean isOrphaned() {
        agent.noticeRemovals();
        return agent.despawned || (targetGone && needsGoalTarget());
    }

    /** Returns whether the goal, a node of its plan or the running action has that target. */
    boolean uses(TargetCore other) {
        boolean used = other == target;
        for (int node = 0; !used && node < cursor.plan.size(); node++) {
            used = TargetCore.of(cursor.plan.target(node)) == other;
        }
        return used;
    }

    void save(SaveWriter out) throws IOException {
        out.target(targetBoard());
        out.integer(phase.ordinal());
        out.wide(frame);
        out.flag(mayHaveLostPick);
        out.flag(replanDue);
        out.flag(replanFailed);
        if (phase == Phase.VERIFYING || phase == Phase.RECOVERING) {
            failure.save(out);
        }
        cursor.save(out);
        during.save(out);
        action.save(out);
    }

    /** Does as {@link PlanCursor#restore}. */
    boolean restore(SaveReader in, int goal) {
        aim(in.target());
        phase = PHASES[in.below(Phase.SUCCEEDED.ordinal())];
        frame = in.wide();
        mayHaveLostPick = in.flag();
        replanDue = in.flag();
        replanFailed = in.flag();
        if (phase == Phase.VERIFYING || phase == Phase.RECOVERING) {
            failure.restore(in);
        }
        boolean alike = cursor.restore(in, goal);
        during.restore(in, alike);
        in.require(action.restore(in) == (phase == Phase.ACTING), "an action does not suit its plan");
        if (alike) {
            in.require(suitsCursor(), "a plan is in no state that it could be in");
            guarded = cursor.isGuarded();
            action.args = phase == Phase.ACTING ? cursor.args() : action.args;
        }
        return alike;
    }

    private boolean suitsCursor() {
        TaskKind inner = cursor.depth == 0 ? null : cursor.innermost().task.kind();
        return switch (phase) {
            case ACTING ->
                inner == TaskKind.SIMPLE
                        && cursor.step == cursor.innermost().node
                        && action.task == cursor.innermost().task;
            case VERIFYING -> inner != null && !cursor.hasNext();
            case RECOVERING -> inner == TaskKind.ABSTRACT || inner == TaskKind.RECURSIVE;
            default -> inner != TaskKind.SIMPLE;
        };
    }

    /** Fails the task whose picked target is gone, if a step needs that. */
    void checkPicks() {
        boolean going = phase == Phase.READY || phase == Phase.ACTING || phase == Phase.VERIFYING;
        LostPick lost = going ? LostPick.find(cursor, phase == Phase.ACTING) : null;
        if (lost != null) {
            action.stop(TaskStatus.RUNNING);
            failure.record(lost.task(), Cause.TARGET_GONE, null, null);
            propagateFailure(lost.level());
        }
    }

    /** Settles what the last frame left open, and starts nothing. */
    void catchUp() {
        if (phase == Phase.VERIFYING) {
            finishTasks(false);
        }
        boolean paused = false;
        while (!paused && phase == Phase.RECOVERING && !isOrphaned()) {
            paused = !fallback.recover(cursor.innermost(), frame);
        }
    }

    /** Goes on until an action has been started, the plan has ended or a frame must pass. */
    void proceed() {
        for (catchUp(); phase == Phase.READY && !isOrphaned(); catchUp()) {
            if (!isStill(Phase.READY)) {
                continue;
            }
            if (!cursor.hasNext()) {
                finishTasks(false);
            } else if ((replanDue && !cursor.isInHelper()) ? !replan() : startNext()) {
                return;
            }
        }
    }

    void step(double seconds) {
        // Most steps have nothing to watch. In a crowd, each object that they leave alone is a cache miss saved.
        if (phase != Phase.ACTING || guarded) {
            agent.perception.refreshForPlan();
            catchUp();
            if (phase == Phase.READY || phase == Phase.ACTING) {
                watch();
            }
            proceed();
            for (int level = 0; level < cursor.depth; level++) {
                cursor.frames[level].elapsed += seconds;
            }
            failForDuring(during.isEmpty() || isOrphaned() ? DuringActions.NONE : during.step(seconds));
        }
        if (isStill(Phase.ACTING)) {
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
            agent.emit(new AgentEvent(
                    agent,
                    AgentEvent.Type.FAILURE,
                    failure.origin,
                    null,
                    failure.report(failure.origin, null),
                    failure.thrown));
        }
        TaskStatus status = action.stop(TaskStatus.RUNNING);
        during.stopFrom(0);
        agent.claims.releaseUnused();
        if (status == TaskStatus.FAILURE) {
            failure.record(action.task, Cause.ACTION, null, action);
        }
        return status;
    }

    /** Returns whether it may go on in that phase, after the game has had a chance to remove targets. */
    private boolean isStill(Phase expected) {
        if (!isOrphaned() && mayHaveLostPick) {
            checkPicks();
        }
        return phase == expected && !isOrphaned();
    }

    private boolean needsGoalTarget() {
        return !agent.brain.design.tables.lookups().picks()
                || (phase == Phase.ACTING && cursor.plan.target(cursor.step) == null)
                || cursor.hasLaterStepWith(null);
    }

    /** Returns whether that called on an action. */
    private boolean startNext() {
        TaskFrame started = cursor.enterNext();
        started.begin(frame);
        boolean step = started.task.kind() == TaskKind.SIMPLE;
        CompiledCondition unmet = unmetCondition(started.task, agent.board(), boardOf(started.node), targetBoard());
        if (unmet != null || (step && replanFailed)) {
            fail(cursor.depth - 1, unmet != null ? Cause.PRE : Cause.REPLAN, unmet);
        } else if (!step) {
            fallback.watchEarlierOptions(started);
        } else {
            phase = Phase.ACTING;
            guarded = cursor.isGuarded();
            failForDuring(guarded ? during.start() : DuringActions.NONE);
            if (isStill(Phase.ACTING)) {
                endActionIfDone(action.start(started.task, cursor.args(), targetOf(started.node)));
            }
            return true;
        }
        return false;
    }

    /** Returns false if its search has paused. */
    private boolean replan() {
        if (!repair.replan(agent)) {
            return false;
        }
        Plan rest = repair.take(agent);
        if (rest != null) {
            adopt(rest);
        }
        repair.release();
        replanDue = false;
        replanFailed = rest == null;
        return true;
    }

    private void failForDuring(int level) {
        if (level != DuringActions.NONE) {
            action.stop(TaskStatus.RUNNING);
            propagateFailure(level);
        }
    }

    private void endActionIfDone(TaskStatus reached) {
        if (reached == TaskStatus.RUNNING) {
            return;
        }
        if (action.stop(reached) == TaskStatus.SUCCESS) {
            if (!during.isEmpty()) {
                during.stopFrom(cursor.depthWithSteps());
            }
            replanDue = requireNonNull(agent.active.goal).body().replan();
            agent.perception.refreshForPlan();
            finishTasks(true);
        } else {
            failure.record(action.task, Cause.ACTION, null, action);
            propagateFailure(cursor.depth - 1);
        }
    }

    /** Leaves each task that has nothing more to do. */
    private void finishTasks(boolean inputsMayLag) {
        TaskEndCallback taskEnd = agent.brain.callbacks.taskEnd;
        for (boolean told = phase == Phase.VERIFYING; !cursor.hasNext() && cursor.depth > 0; told = false) {
            CompiledTask task = cursor.innermost().task;
            if (taskEnd != null && !told) {
                taskEnd.apply(task, boardOf(cursor.innermost().node), targetBoard());
            }
            CompiledCondition unmet = firstUnmet(task.rules().post(), cursor.innermost());
            if (unmet != null) {
                failure.record(task, Cause.POST, unmet, null);
                phase = inputsMayLag ? Phase.VERIFYING : Phase.RECOVERING;
                if (!inputsMayLag && task.kind() != TaskKind.RECURSIVE) {
                    propagateFailure(cursor.depth - 1);
                }
                return;
            }
            agent.timers.succeeded(task);
            leave(cursor.depth - 1);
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
            CompiledCondition unmet = firstUnmet(running.task.rules().invariants(), running);
            if (unmet != null || running.isOverdue()) {
                fail(level, unmet != null ? Cause.WHILE : Cause.TIMEOUT, unmet);
                return;
            }
            if (fallback.seesOpening(running, free)) {
                free = fallback.goBack(level);
            }
        }
        if (free && !(replanDue && phase == Phase.READY)) { // If a search was paused, its option has closed again.
            repair.release();
        }
    }

    private @Nullable CompiledCondition firstUnmet(CompiledCondition[] conditions, TaskFrame running) {
        return conditions.length == 0
                ? null
                : ExpressionEvaluator.firstUnmet(conditions, agent.board(), boardOf(running.node), targetBoard());
    }

    private TaskFrame leave(int level) {
        during.stopFrom(level);
        TaskFrame left = cursor.leave(level);
        agent.claims.releaseUnused();
        return left;
    }

    private void fail(int level, Cause cause, @Nullable CompiledCondition unmet) {
        action.stop(level == cursor.depth - 1 ? TaskStatus.FAILURE : TaskStatus.RUNNING);
        failure.record(cursor.frames[level].task, cause, unmet, phase == Phase.ACTING ? action : null);
        propagateFailure(level);
    }

    /** Leaves the task at that level, which has failed, and each around it that has no other way to go on. */
    void propagateFailure(int level) {
        repair.release();
        phase = Phase.FAILED;
        for (; phase == Phase.FAILED && level >= 0; level--) {
            // A task that has not started has no level of its own to leave.
            TaskFrame failed = level < cursor.depth ? leave(level) : null;
            if (failed != null && cursor.plan.isHelper(failed.node) && failure.blamesTask()) {
                agent.timers.helperFailed(failed.task.index());
            }
            phase = level > 0 && cursor.innermost().task.kind() != TaskKind.COMPOUND ? Phase.RECOVERING : phase;
        }
    }

    void adopt(Plan rest) {
        cursor.adopt(rest, agent.brain.design.tasks);
        repair.release();
        agent.claims.releaseUnused();
        replanDue = false;
        replanFailed = false;
        phase = Phase.READY;
    }
}
