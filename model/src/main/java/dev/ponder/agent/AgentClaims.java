package dev.ponder.agent;

import dev.ponder.plan.Plan;
import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The places that one agent holds. Which of them it still needs is read from its plan, so that none can be forgotten. */
final class AgentClaims {
    /** Whether it has taken the places of a goal that it has yet to switch to. */
    boolean switching;

    private final AgentCore agent;
    private final List<String> held = new ArrayList<>(0);

    AgentClaims(AgentCore agent) {
        this.agent = agent;
    }

    /** Takes a place in each target that a goal or a pick of its plan claims. If one is refused it takes none, and returns false. */
    boolean take(int goal, @Nullable Blackboard goalTarget, Plan plan) {
        return take(goal, goalTarget, plan, false);
    }

    /** Takes again the places of its goal and of what is left of its plan. With {@code owed}, none is refused. */
    boolean takeAgain(int goal, boolean owed) {
        if (!agent.brain.design.tables.lookups().claims()) {
            return true;
        }
        Plan pending = new Plan();
        if (!agent.active.planChanged) {
            agent.runner.cursor.addPending(pending, true);
        }
        return take(goal, agent.runner.targetBoard(), pending, owed);
    }

    private boolean take(int goal, @Nullable Blackboard goalTarget, Plan plan, boolean owed) {
        LoadedDesign design = agent.brain.design;
        if (!design.tables.lookups().claims()) {
            return true;
        }
        int before = held.size();
        boolean granted = !claimsItsTarget(goal) || take(goalTarget, owed);
        for (int node = 0; granted && node < plan.size(); node++) {
            granted = !claims(design.tasks[plan.task(node)])
                    || take(plan.target(node) != null ? plan.target(node) : goalTarget, owed);
        }
        while (!granted && held.size() > before) {
            release(held.size() - 1);
        }
        return granted;
    }

    /** Gives up each place whose task has ended, or is no longer in the plan. */
    void releaseUnused() {
        for (int i = held.size() - 1; i >= 0 && !switching; i--) {
            if (!isNeeded(held.get(i))) {
                release(i);
            }
        }
    }

    void releaseAll() {
        while (!held.isEmpty()) {
            release(held.size() - 1);
        }
    }

    private boolean take(@Nullable Blackboard target, boolean owed) {
        if (target == null || held.contains(target.id())) {
            return true;
        }
        if (!owed && agent.brain.claims.isTaken(target, agent)) {
            return false;
        }
        held.add(target.id());
        agent.brain.claims.add(target.id(), agent);
        return true;
    }

    private void release(int position) {
        agent.brain.claims.remove(held.remove(position), agent);
    }

    private boolean isNeeded(String id) {
        CompiledTask goal = agent.active.goal;
        PlanCursor cursor = agent.runner.cursor;
        boolean needed = goal != null && hasId(agent.runner.target, id) && claimsItsTarget(goal.index());
        for (int node = 0; !needed && node < cursor.plan.size(); node++) {
            needed = claims(cursor.taskAt(node)) && cursor.isPending(node) && hasId(agent.runner.targetOf(node), id);
        }
        return needed;
    }

    private boolean claimsItsTarget(int task) {
        CompiledGoal goal = agent.perception.context.profile().goal(task);
        return goal != null && goal.claims();
    }

    private static boolean claims(CompiledTask task) {
        return task.pick() != null && task.pick().claims();
    }

    private static boolean hasId(@Nullable TargetCore target, String id) {
        return target != null && target.id.equals(id);
    }
}
