package dev.ponder.agent;

import dev.ponder.program.CompiledGoal;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Goals;
import dev.ponder.score.RankOrder;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An editor's order that an agent take up a goal, whatever its score or cooldown, and keep it until it ends. It is kept by name, as
 * the design may change while it waits for a task that cannot be interrupted.
 *
 * @param targetId null for a goal that takes none, or to leave the choice to the agent
 */
public record ForcedGoal(String goalName, @Nullable String targetId) {
    String label() {
        return targetId == null ? goalName : goalName + " → " + targetId;
    }

    /** Returns the target that the search has found a plan for: the best that has one, or null if the goal takes none. */
    @Nullable
    TargetCore plan(AgentCore agent, CompiledGoal goal, PlanSearch search) throws RefusalException {
        CompiledTask task = agent.brain().design().task(goal.task());
        agent.perception().refresh();
        String firstObstacle = null;
        for (TargetCore target : targets(agent, goal, task.name())) {
            if (search.solve(agent, goal.task(), TargetCore.boardOf(target))) {
                return target;
            }
            if (firstObstacle == null) {
                firstObstacle =
                        ActiveGoal.label(task, TargetCore.boardOf(target)) + " cannot be forced: " + search.whyNot();
            }
        }
        throw new RefusalException(Objects.toString(
                firstObstacle, task.name() + " cannot be forced: " + agent.name() + " knows of no target for it"));
    }

    CompiledGoal goal(AgentCore agent) throws RefusalException {
        LoadedDesign design = agent.brain().design();
        CompiledTask task = design.tables().task(goalName);
        if (task == null) {
            throw new RefusalException(LoadedDesign.unknown("goal", goalName, design.goalNames().stream()));
        }
        if (!task.goal()) {
            throw new RefusalException(Names.quoted(goalName) + " is not a goal, as it has no score");
        }
        CompiledGoal goal = agent.perception().context().profile().goal(task.index());
        if (goal == null) {
            boolean muted = design.tables().allGoals().goal(task.index()) == null;
            throw new RefusalException(task.name() + " cannot be forced: "
                    + (muted ? "it is muted" : "the profile " + agent.profile() + " does not have it"));
        }
        return goal;
    }

    /** Returns the targets to try, best first. Null stands for none. */
    private List<@Nullable TargetCore> targets(AgentCore agent, CompiledGoal goal, String name)
            throws RefusalException {
        List<@Nullable TargetCore> ranked = new ArrayList<>();
        if (targetId != null || !goal.targeted()) {
            ranked.add(targetId == null ? null : namedTarget(agent, goal, name, targetId));
            return ranked;
        }
        Map<TargetCore, Double> scores = new LinkedHashMap<>();
        for (TargetCore target : agent.perception().targets()) {
            if (goal.takes(target.board().kind())) {
                double score = Goals.eligibleScore(goal, agent.perception().context(), target.board());
                scores.put(target, Double.isNaN(score) ? Double.NEGATIVE_INFINITY : score);
            }
        }
        scores.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(RankOrder::compareScores))
                .forEachOrdered(row -> ranked.add(row.getKey()));
        return ranked;
    }

    private static TargetCore namedTarget(AgentCore agent, CompiledGoal goal, String name, String id)
            throws RefusalException {
        TargetCore target = agent.perception().target(id);
        if (!goal.targeted()) {
            throw new RefusalException(name + " takes no target");
        }
        if (target == null) {
            throw new RefusalException(agent.name() + " knows of no target " + Names.quoted(id));
        }
        if (!goal.takes(target.board().kind())) {
            throw new RefusalException(name + " takes no target of the kind " + Names.quoted(target.kind()));
        }
        return target;
    }
}
