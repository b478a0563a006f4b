package dev.ponder.agent;

import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.RankOrder;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An order that an agent take up a goal, whatever its score or cooldown, and keep it until it ends. It is
 * kept by name, as the design may change while it waits for a task that cannot be interrupted.
 *
 * @param targetId null for a goal that takes none, or to leave the choice to the agent
 * @param by {@link #EDITOR} or {@link #GAME}
 */
public record ForcedGoal(String goalName, @Nullable String targetId, String by) {
    public static final String EDITOR = "the editor";
    public static final String GAME = "the game";

    static void cancel(AgentCore agent, String by) {
        ForcedGoal waiting = agent.pendingForce;
        String cancelled = waiting != null ? waiting.label() : agent.active.forced ? agent.active.label() : null;
        agent.pendingForce = null;
        agent.active.forced = false;
        if (cancelled != null) {
            agent.note(by + " lets go of " + cancelled);
        }
    }

    /** Gives the agent the goal, on the best target that has a plan. */
    void apply(AgentCore agent) {
        CompiledGoal goal = goal(agent);
        CompiledTask task = agent.brain.design.tasks[goal.task()];
        agent.perception.refresh();
        String unmetCondition = null;
        List<@Nullable TargetCore> targets = targets(agent, goal, task.name());
        PlanSearch search = agent.brain.design.takeSearch();
        for (TargetCore target : targets) {
            Blackboard board = target == null ? null : target.board();
            boolean taken = goal.claims() && board != null && agent.brain.claims.isTaken(board, agent);
            if (!taken && search.solve(agent, goal.task(), board)) {
                take(
                        agent,
                        task,
                        target,
                        search,
                        ActiveGoal.label(task.name(), ActiveGoal.idOf(board)) + " is forced by " + by);
                search.release();
                return;
            }
            unmetCondition = unmetCondition != null
                    ? unmetCondition
                    : ActiveGoal.label(task.name(), ActiveGoal.idOf(board)) + " cannot be forced: "
                            + (taken
                                    ? "others have claimed it"
                                    : search.whyNot().get());
        }
        search.release();
        String none = task.name() + " cannot be forced: " + agent.name + " knows of no target for it";
        throw new RefusalException(unmetCondition != null ? unmetCondition : none);
    }

    private String label() {
        return ActiveGoal.label(goalName, targetId);
    }

    private void take(
            AgentCore agent, CompiledTask task, @Nullable TargetCore target, PlanSearch search, String forced) {
        ActiveGoal active = agent.active;
        agent.pendingForce = null;
        agent.dropSelector();
        if (task == active.goal && target == agent.runner.target) {
            active.forced = true;
            agent.note(forced + ", and carries on");
        } else if (agent.runner.cursor.isInterruptible()
                && agent.claims.take(task.index(), target == null ? null : target.board(), search.plan)) {
            String replaced = active.goal == null ? "" : ", in place of " + active.label();
            active.switchTo(task, target, search.plan, () -> forced + replaced, true);
        } else {
            agent.pendingForce = this;
            agent.note(forced + ", and waits for a task that cannot be interrupted");
        }
    }

    /** Throws if the design has no such goal. */
    public CompiledTask task(LoadedDesign design) {
        CompiledTask task = design.tables.task(goalName);
        if (task == null) {
            throw new RefusalException("there is " + LoadedDesign.no("goal", goalName, design.goalNames()));
        }
        if (!task.goal()) {
            throw new RefusalException(Names.quoted(goalName) + " is not a goal, as it has no score");
        }
        return task;
    }

    private CompiledGoal goal(AgentCore agent) {
        LoadedDesign design = agent.brain.design;
        CompiledTask task = task(design);
        CompiledGoal goal = agent.perception.context.profile().goal(task.index());
        if (goal == null) {
            boolean muted = design.tables.allGoals().goal(task.index()) == null;
            String why = muted ? "it is muted" : "the profile " + agent.profile.name() + " does not have it";
            throw new RefusalException(task.name() + " cannot be forced: " + why);
        }
        return goal;
    }

    /** Returns the targets to try, best first. Null stands for none. */
    private List<@Nullable TargetCore> targets(AgentCore agent, CompiledGoal goal, String name) {
        List<@Nullable TargetCore> ranked = new ArrayList<>();
        if (targetId == null && goal.targeted()) {
            Map<TargetCore, Double> scores = new LinkedHashMap<>();
            for (TargetCore target : agent.perception.targets.ranked()) {
                if (!target.removed && goal.takes(target.board().kind())) {
                    double score = GoalScoring.eligibleScore(goal, agent.perception.context, target.board());
                    scores.put(target, Double.isNaN(score) ? Double.NEGATIVE_INFINITY : score);
                }
            }
            ranked.addAll(scores.keySet());
            ranked.sort((one, other) ->
                    RankOrder.compareScores(scores.getOrDefault(one, 0.0), scores.getOrDefault(other, 0.0)));
            return ranked;
        }
        TargetCore target = targetId == null ? null : agent.perception.targets.findAny(targetId);
        if (targetId != null && !goal.targeted()) {
            throw new RefusalException(name + " takes no target");
        } else if (targetId != null && target == null) {
            throw new RefusalException(agent.name + " knows of no target " + Names.quoted(targetId));
        } else if (target != null && !goal.takes(target.board().kind())) {
            throw new RefusalException(name + " takes no target of the kind " + Names.quoted(target.kind));
        }
        ranked.add(target);
        return ranked;
    }
}
