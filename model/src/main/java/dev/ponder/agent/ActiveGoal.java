package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.agent.PlanRunner.Phase;
import dev.ponder.plan.Plan;
import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import org.jspecify.annotations.Nullable;

/** An agent's current goal, from when it is chosen until it ends. */
public final class ActiveGoal {
    public boolean forced;

    @Nullable
    CompiledTask goal;

    private final AgentCore agent;
    private final PlanRunner runner;
    /** What a new design has done to the goal, until {@link #recoverFromSwap} has dealt with that. */
    private boolean planChanged;

    private @Nullable String whyDropped;

    ActiveGoal(AgentCore agent) {
        this.agent = agent;
        runner = agent.runner;
    }

    /** Returns "Chase → p1", or the task alone. */
    static String label(CompiledTask task, @Nullable Blackboard target) {
        return target == null ? task.name() : task.name() + " → " + target.id();
    }

    public @Nullable String name() {
        return goal == null ? null : goal.name();
    }

    String label() {
        return label(requireNonNull(goal), runner.targetBoard());
    }

    /**
     * Drops the current goal for another and its plan, or for none. It starts no action, and the plan's claims must have been taken.
     * The reason is null if there is no listener.
     */
    void switchTo(
            @Nullable CompiledTask next,
            @Nullable TargetCore target,
            Plan plan,
            @Nullable String reason,
            boolean byForce) {
        String name = next == null ? null : next.name();
        AgentEvent event = reason == null
                ? null
                : new AgentEvent(
                        agent,
                        agent.timers.now,
                        AgentEvent.Type.SWITCH,
                        name,
                        target == null ? null : target.id,
                        reason,
                        null);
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
            end(runner.phase == Phase.SUCCEEDED ? TaskStatus.SUCCESS : TaskStatus.FAILURE);
        }
    }

    /**
     * Ends the goal if its agent or a target that it needs is gone, or fails the task that picked one. An action that used its target
     * up still gets the check of its post.
     */
    void checkTargets() {
        if (goal != null && runner.mayHaveLostPick && !runner.isOrphaned()) {
            runner.checkPicks();
            endIfDone();
        }
        if (goal != null && runner.isOrphaned() && (agent.despawned || runner.phase != Phase.VERIFYING)) {
            drop(agent.despawned ? "the agent is gone" : "its target is gone");
        }
    }

    /** Moves over to the brain's new design. It calls nothing of the game's, which {@link #recoverFromSwap} is left to do. */
    void migrate(DesignChanges changes, AgentProfile profile) {
        if (goal != null && whyDropped == null) {
            CompiledGoal same = profile.goal(changes.position(goal.index()));
            Blackboard target = runner.targetBoard();
            if (same == null || (target == null ? same.targeted() : !same.takes(target.kind()))) {
                whyDropped = "the new design does not have it for this agent";
                return;
            }
            goal = agent.brain.design.tasks[same.task()];
            planChanged = planChanged || !runner.migrate(changes);
            Plan pending = new Plan();
            if (!planChanged) {
                runner.cursor.addPending(pending, true);
            }
            whyDropped = agent.claims.take(same.task(), target, pending)
                    ? null
                    : "the new design leaves it no place in a target that it claims";
        }
    }

    void recoverFromSwap() {
        String why = whyDropped;
        if (why == null && !planChanged) {
            return;
        }
        whyDropped = null;
        planChanged = false;
        if (why != null) {
            drop(why);
        } else if (runner.abandon() == TaskStatus.FAILURE) {
            end(TaskStatus.FAILURE);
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

    private void drop(String why) {
        String label = agent.hasListeners() ? label() : null;
        end(TaskStatus.RUNNING);
        if (label != null) {
            agent.emit(AgentEvent.Type.SWITCH, null, label + " is dropped: " + why, null);
        }
    }

    private void end(TaskStatus reached) {
        CompiledTask ended = goal;
        Blackboard target = runner.targetBoard();
        if (ended == null) {
            return;
        }
        goal = null;
        runner.aim(null);
        agent.perception.forgetGone();
        forced = false;
        TaskStatus status = runner.abandon() == TaskStatus.FAILURE ? TaskStatus.FAILURE : reached;
        agent.timers.ended(agent.perception.context.profile(), target, status);
        if (status == TaskStatus.SUCCESS && agent.hasListeners()) {
            agent.emit(AgentEvent.Type.SUCCESS, ended.name(), label(ended, target) + " succeeded", null);
        } else if (status == TaskStatus.FAILURE && agent.hasListeners()) {
            agent.emit(
                    AgentEvent.Type.FAILURE,
                    ended.name(),
                    runner.failure.describe(ended, target),
                    runner.failure.thrown);
        }
    }
}
