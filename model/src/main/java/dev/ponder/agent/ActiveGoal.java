package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.PlanRunner.Phase;
import dev.ponder.plan.Plan;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An agent's current goal, from when it is chosen until it ends. */
public final class ActiveGoal {
    public boolean forced;

    @Nullable
    CompiledTask goal;

    /** What a new design or profile has done to the goal, until {@link #recoverFromSwap} has dealt with that. */
    boolean planChanged;

    private @Nullable String whyDropped;
    private final AgentCore agent;
    private final PlanRunner runner;

    ActiveGoal(AgentCore agent) {
        this.agent = agent;
        runner = agent.runner;
    }

    /** Returns "Chase → p1", or the task alone. */
    static String label(String task, @Nullable String target) {
        return target == null ? task : task + " → " + target;
    }

    static @Nullable String idOf(@Nullable Blackboard target) {
        return target == null ? null : target.id();
    }

    public @Nullable String name() {
        return goal == null ? null : goal.name();
    }

    String label() {
        return label(requireNonNull(goal).name(), idOf(runner.targetBoard()));
    }

    /**
     * Drops the current goal for another and its plan, or for none. It starts no action, and the plan's claims must have been taken.
     * The reason is null if there is no listener.
     */
    void switchTo(
            @Nullable CompiledTask next,
            @Nullable TargetCore target,
            Plan plan,
            @Nullable Supplier<String> reason,
            boolean byForce) {
        AgentEvent event = reason == null
                ? null
                : new AgentEvent(agent, AgentEvent.Type.SWITCH, next == null ? null : next.name(), target, reason, null)
                        .after(name(), runner.target);
        if (event != null) {
            // The frame that an observer makes now is that of this choice.
            forced = byForce;
            agent.brain.events.notifyObservers(event, true);
        }
        agent.claims.switching = true;
        try {
            end(TaskStatus.RUNNING);
        } finally {
            agent.claims.switching = false;
        }
        if (next != null) {
            goal = next;
            runner.aim(target);
            runner.load(plan);
            agent.timers.began(next.index());
            forced = byForce;
        }
        agent.claims.releaseUnused();
        if (event != null) {
            agent.brain.events.notifyListeners(event);
        }
    }

    /** Ends the goal if its plan has succeeded or failed. */
    void endIfDone() {
        if (runner.phase == Phase.SUCCEEDED || runner.phase == Phase.FAILED) {
            finish(runner.phase == Phase.SUCCEEDED ? TaskStatus.SUCCESS : TaskStatus.FAILURE);
        }
    }

    /**
     * Ends the goal if its agent or a target that it needs is gone, or fails the task that picked one. An action that used its target
     * up still gets the check of its post.
     */
    void checkTargets() {
        if (goal != null && !runner.isOrphaned() && runner.mayHaveLostPick) {
            runner.checkPicks();
            endIfDone();
        }
        if (goal != null && runner.isOrphaned() && (agent.despawned || runner.phase != Phase.VERIFYING)) {
            drop(agent.despawned ? "the agent is gone" : "its target is gone");
        }
    }

    /** Moves over to the brain's new design. It calls nothing of the game's, which {@link #recoverFromSwap} is left to do. */
    void migrate(DesignChanges changes) {
        if (goal != null && whyDropped == null && keep(changes.position(goal.index()), "design")) {
            planChanged = planChanged || !runner.migrate(changes);
            takeClaims(false);
        }
    }

    /** Is told that the agent's profile or traits have changed. */
    void checkProfile() {
        if (goal != null && whyDropped == null) {
            keep(goal.index(), "profile");
        }
    }

    /** Takes the places that it had under another design, or before it was saved. */
    void takeClaims(boolean owed) {
        if (goal != null && whyDropped == null && !agent.claims.takeAgain(goal.index(), owed)) {
            whyDropped = "there is no place for it in a target that it claims";
        }
    }

    boolean needsRecovery() {
        return whyDropped != null || planChanged;
    }

    void recoverFromSwap() {
        String why = whyDropped;
        if (!needsRecovery()) {
            return;
        }
        whyDropped = null;
        planChanged = false;
        if (why != null) {
            drop(why);
        } else if (runner.abandon() == TaskStatus.FAILURE) {
            finish(TaskStatus.FAILURE);
        } else {
            agent.perception.refresh();
            PlanSearch search = agent.brain.design.takeSearch();
            int task = requireNonNull(goal).index();
            if (search.solve(agent, task, runner.targetBoard())
                    && agent.claims.take(task, runner.targetBoard(), search.plan)) {
                runner.load(search.plan);
                agent.note(label() + " starts over, as the new design changes its tasks");
            } else {
                drop("it has no plan in the new design");
            }
            search.release();
        }
    }

    /** Ends the goal with no cooldown. */
    void drop(String why) {
        CompiledTask dropped = goal;
        TargetCore target = runner.target;
        finish(TaskStatus.RUNNING);
        if (dropped != null && agent.hasListeners()) {
            String id = target == null ? null : target.id;
            agent.emit(new AgentEvent(
                            agent,
                            AgentEvent.Type.SWITCH,
                            null,
                            null,
                            () -> label(dropped.name(), id) + " is dropped: " + why,
                            null)
                    .after(dropped.name(), target));
        }
    }

    void save(SaveWriter out) throws IOException {
        out.integer(goal == null ? -1 : goal.index());
        if (goal != null) {
            out.flag(forced);
            runner.save(out);
        }
    }

    void restore(SaveReader in) {
        int old = in.taskOrNone();
        if (old >= 0) {
            int position = in.changes.position(old);
            goal = position >= 0
                    ? agent.brain.design.tasks[position]
                    : CompiledTask.standIn(in.changes.before.tasks().get(old).name(), "");
            forced = in.flag();
            planChanged = !runner.restore(in, position);
            keep(position, "design");
        }
    }

    /** Returns whether the agent still has the goal, at that position, for its target. */
    private boolean keep(int position, String changed) {
        CompiledGoal same = agent.perception.context.profile().goal(position);
        Blackboard target = runner.targetBoard();
        if (same == null || (target == null ? same.targeted() : !same.takes(target.kind()))) {
            whyDropped = "the new " + changed + " does not have it for this agent";
            return false;
        }
        goal = agent.brain.design.tasks[position];
        return true;
    }

    /** Ends the goal, with no other to follow. */
    private void finish(TaskStatus reached) {
        end(reached);
        if (agent.brain.roster.idleFirst) {
            agent.thinkSoon();
        }
    }

    private void end(TaskStatus reached) {
        CompiledTask ended = goal;
        TargetCore target = runner.target;
        Blackboard board = runner.targetBoard();
        if (ended == null) {
            return;
        }
        goal = null;
        runner.aim(null);
        agent.perception.targets.forgetGone();
        forced = false;
        TaskStatus status = runner.abandon() == TaskStatus.FAILURE ? TaskStatus.FAILURE : reached;
        agent.timers.ended(agent.perception.context.profile(), board, status);
        if (status == TaskStatus.SUCCESS && agent.hasListeners()) {
            String id = idOf(board);
            agent.emit(new AgentEvent(
                    agent,
                    AgentEvent.Type.SUCCESS,
                    ended.name(),
                    target,
                    () -> label(ended.name(), id) + " succeeded",
                    null));
        } else if (status == TaskStatus.FAILURE && agent.hasListeners()) {
            agent.emit(new AgentEvent(
                    agent,
                    AgentEvent.Type.FAILURE,
                    ended.name(),
                    target,
                    runner.failure.report(ended.name(), idOf(board)),
                    runner.failure.thrown));
        }
    }
}
