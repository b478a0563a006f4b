package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

import dev.ponder.plan.Plan;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import org.jspecify.annotations.Nullable;

/** The goal that an agent has in hand, from when it is taken up until it ends. */
public final class ActiveGoal {
    /** What a new design has done to the goal in hand, until the agent has dealt with that. */
    private enum SwapEffect {
        NONE,
        PLAN_CHANGED,
        GOAL_GONE
    }

    private final AgentCore agent;
    private final PlanRunner runner;
    private @Nullable CompiledTask goal;
    private SwapEffect swapEffect = SwapEffect.NONE;
    private boolean forced;

    ActiveGoal(AgentCore agent) {
        this.agent = agent;
        runner = new PlanRunner(agent);
    }

    /** Returns "Chase → p1", or the task alone. */
    static String label(CompiledTask task, @Nullable Blackboard target) {
        return target == null ? task.name() : task.name() + " → " + target.id();
    }

    public @Nullable String name() {
        return goal == null ? null : goal.name();
    }

    public @Nullable TargetCore target() {
        return runner.target();
    }

    public PlanCursor cursor() {
        return runner.cursor();
    }

    public ActionRunner action() {
        return runner.action();
    }

    public boolean isForced() {
        return forced;
    }

    void setForced(boolean forced) {
        this.forced = forced;
    }

    @Nullable
    CompiledTask goal() {
        return goal;
    }

    String label() {
        return label(requireNonNull(goal), TargetCore.boardOf(target()));
    }

    PlanRunner runner() {
        return runner;
    }

    boolean isBetweenSteps() {
        return goal != null && !runner.isActing();
    }

    /**
     * Drops the goal in hand for another and its plan, or for none. It starts no action.
     *
     * @param reason null if nobody would hear it
     */
    void switchTo(
            @Nullable CompiledTask next,
            @Nullable TargetCore target,
            Plan plan,
            @Nullable String reason,
            boolean byForce) {
        AgentEvent event = reason == null
                ? null
                : new AgentEvent(agent, AgentEvent.Type.SWITCH, next == null ? null : next.name(), reason, null);
        if (event != null) {
            agent.brain().events().beforeSwitch(event);
        }
        end(TaskStatus.RUNNING);
        if (next != null) {
            goal = next;
            runner.aim(target);
            runner.load(plan);
            agent.timers().began(next.index());
            forced = byForce;
        }
        if (event != null) {
            agent.brain().events().tellListeners(event);
        }
    }

    /** Starts the first action of a goal that was just taken up. */
    void start() {
        if (goal != null) {
            runner.proceed();
            endIfDone();
        }
    }

    /** Settles whether the goal is still in hand, before it is weighed against others. */
    void catchUp() {
        if (goal != null) {
            runner.catchUp();
            endIfDone();
            dropIfMoot();
        }
    }

    void step(double seconds) {
        if (goal != null) {
            runner.step(seconds);
            endIfDone();
        }
    }

    /** Ends the goal if its target or its agent is gone. An action that used its target up still gets the verdict on its post. */
    void dropIfMoot() {
        if (goal != null && runner.isMoot() && (agent.isDespawned() || !runner.isVerifying())) {
            drop(agent.isDespawned() ? "the agent is gone" : "its target is gone");
        }
    }

    /** Moves over to the brain's new design. It calls nothing of the game's, which {@link #recoverFromSwap} is left to do. */
    void follow(DesignChanges changes, CompiledProfile profile) {
        if (goal == null || swapEffect == SwapEffect.GOAL_GONE) {
            return;
        }
        CompiledGoal same = profile.goal(changes.position(goal.index()));
        TargetCore target = target();
        if (same == null
                || (target == null
                        ? same.targeted()
                        : !same.takes(target.board().kind()))) {
            swapEffect = SwapEffect.GOAL_GONE;
            return;
        }
        goal = agent.brain().design().task(same.task());
        if (swapEffect == SwapEffect.NONE
                && !cursor().follow(changes, agent.brain().design())) {
            swapEffect = SwapEffect.PLAN_CHANGED;
        }
    }

    void recoverFromSwap() {
        // Even storing the value that is there costs the collector's write barrier, in every step of every agent.
        if (swapEffect == SwapEffect.NONE) {
            return;
        }
        SwapEffect effect = swapEffect;
        swapEffect = SwapEffect.NONE;
        if (effect == SwapEffect.GOAL_GONE) {
            drop("the new design does not have it for this agent");
        } else if (runner.abandon() == TaskStatus.FAILURE) {
            end(TaskStatus.FAILURE);
        } else {
            planAgain();
        }
    }

    private void planAgain() {
        agent.perception().refresh();
        PlanSearch search = agent.brain().pool().takeSearch();
        int task = requireNonNull(goal).index();
        Blackboard target = TargetCore.boardOf(target());
        if (search.solve(agent, task, target)) {
            runner.load(search.plan());
            agent.note(label() + " starts over, as the new design changes its tasks");
        } else {
            drop("it has no plan in the new design");
        }
        agent.brain().pool().give(search);
    }

    private void drop(String why) {
        CompiledTask dropped = requireNonNull(goal);
        TargetCore target = target();
        end(TaskStatus.RUNNING);
        if (agent.isHeard()) {
            agent.tell(
                    AgentEvent.Type.SWITCH,
                    null,
                    label(dropped, TargetCore.boardOf(target)) + " is dropped: " + why,
                    null);
        }
    }

    private void endIfDone() {
        if (runner.status() != TaskStatus.RUNNING) {
            end(runner.status());
        }
    }

    private void end(TaskStatus reached) {
        CompiledTask ended = goal;
        TargetCore target = target();
        if (ended == null) {
            return;
        }
        goal = null;
        runner.aim(null);
        forced = false;
        TaskStatus status = runner.abandon() == TaskStatus.FAILURE ? TaskStatus.FAILURE : reached;
        agent.timers().ended(agent.perception().context().profile(), target, status);
        if (status == TaskStatus.SUCCESS && agent.isHeard()) {
            agent.tell(
                    AgentEvent.Type.SUCCESS,
                    ended.name(),
                    label(ended, TargetCore.boardOf(target)) + " succeeded",
                    null);
        } else if (status == TaskStatus.FAILURE && agent.isHeard()) {
            agent.tell(
                    AgentEvent.Type.FAILURE,
                    ended.name(),
                    runner.failure().describe(ended, target),
                    runner.failure().thrown());
        }
    }
}
