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

    private boolean goalGone;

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
     * Drops the current goal for another and its plan, or for none. It starts no action. The reason is null if there is
     * no listener.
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
                : new AgentEvent(agent, agent.timers.now, AgentEvent.Type.SWITCH, name, reason, null);
        if (event != null) {
            agent.brain.events.notifyObservers(event, true);
        }
        end(TaskStatus.RUNNING);
        if (next != null) {
            goal = next;
            runner.aim(target);
            runner.load(plan);
            agent.timers.began(next.index());
            forced = byForce;
        }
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

    /** Ends the goal if its target or its agent is gone. An action that used its target up still gets the check of its post. */
    void dropIfOrphaned() {
        if (goal != null && runner.isOrphaned() && (agent.despawned || runner.phase != Phase.VERIFYING)) {
            drop(agent.despawned ? "the agent is gone" : "its target is gone");
        }
    }

    /** Moves over to the brain's new design. It calls nothing of the game's, which {@link #recoverFromSwap} is left to do. */
    void migrate(DesignChanges changes, AgentProfile profile) {
        if (goal != null && !goalGone) {
            CompiledGoal same = profile.goal(changes.position(goal.index()));
            Blackboard target = runner.targetBoard();
            if (same == null || (target == null ? same.targeted() : !same.takes(target.kind()))) {
                goalGone = true;
            } else {
                goal = agent.brain.design.tasks[same.task()];
                planChanged = planChanged || !runner.cursor.migrate(changes);
            }
        }
    }

    void recoverFromSwap() {
        boolean gone = goalGone;
        if (!gone && !planChanged) {
            return;
        }
        goalGone = false;
        planChanged = false;
        if (gone) {
            drop("the new design does not have it for this agent");
        } else if (runner.abandon() == TaskStatus.FAILURE) {
            end(TaskStatus.FAILURE);
        } else {
            agent.perception.refresh();
            PlanSearch search = agent.brain.design.takeSearch();
            if (search.solve(agent, requireNonNull(goal).index(), runner.targetBoard())) {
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
