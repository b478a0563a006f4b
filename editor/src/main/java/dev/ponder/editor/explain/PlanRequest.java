package dev.ponder.editor.explain;

import dev.ponder.plan.PlanningProblem;
import dev.ponder.program.CompiledProfile;
import dev.ponder.program.CompiledTask;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ScoringContext;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A task to plan, and the blackboards to plan it from, which must not change.
 *
 * @param task its task index
 * @param cooling the tasks that are no goals and are cooling down
 */
public record PlanRequest(
        int task, Blackboard own, @Nullable Blackboard target, CompiledProfile profile, BitSet cooling) {
    public static PlanRequest of(Scorer scorer, int task, ScoringContext context, @Nullable Blackboard target) {
        BitSet cooling = new BitSet();
        for (CompiledTask other : scorer.compiled().tasks()) {
            cooling.set(other.index(), other.body().cooldown() > 0 && context.isCooling(other.index(), null));
        }
        return new PlanRequest(task, context.own(), target, context.profile().source(), cooling);
    }

    public @Nullable String targetId() {
        return target == null ? null : target.id();
    }

    PlanningProblem problem() {
        PlanningProblem problem = new PlanningProblem()
                .reset(task, own, target)
                .withProfile(profile)
                .inSameState();
        problem.cooling.or(cooling);
        return problem;
    }
}
