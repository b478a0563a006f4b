package dev.ponder.editor.explain;

import dev.ponder.plan.PlanningProblem;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ScoringContext;
import org.jspecify.annotations.Nullable;

/**
 * A task to plan, and the blackboards to plan it from, which must not change.
 *
 * @param task its task index
 */
public record PlanRequest(
        int task, Blackboard own, @Nullable Blackboard target) {
    public static PlanRequest of(int task, ScoringContext context, @Nullable String target) {
        return new PlanRequest(task, context.own(), ScoringContexts.target(context, target));
    }

    public @Nullable String targetId() {
        return target == null ? null : target.id();
    }

    PlanningProblem problem() {
        return new PlanningProblem().reset(task, own, target).inSameState();
    }
}
