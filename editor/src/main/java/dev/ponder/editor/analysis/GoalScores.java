package dev.ponder.editor.analysis;

import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.program.CompiledGoal;
import dev.ponder.score.Blackboard;
import dev.ponder.score.GoalScoring;
import dev.ponder.score.RankOrder;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Each goal's best score over its targets in one situation, cheaper than a full ranking. Goals go by task index. */
public final class GoalScores {
    private final double[] scores;
    private final long[] tiers;

    public GoalScores(Scorer scorer, Situation situation) {
        this(scorer, ScoringContexts.of(scorer, situation));
    }

    public GoalScores(Scorer scorer, ScoringContext context) {
        scores = new double[scorer.design().tasks().size()];
        tiers = new long[scores.length];
        Arrays.fill(scores, Double.NaN);
        Arrays.fill(tiers, RankOrder.INELIGIBLE);

        for (CompiledGoal goal : context.profile().goals()) {
            scores[goal.task()] = 0;
            if (goal.targeted()) {
                context.targets().stream()
                        .filter(target -> context.hasRow(goal, target))
                        .forEach(target -> consider(goal, context, target));
            } else {
                consider(goal, context, null);
            }
        }
    }

    /** Returns NaN for a task that is not among the agent's goals. */
    public double of(int task) {
        return scores[task];
    }

    /** Returns whether the goal could win, and is not cooling, taken, too low or without a target. */
    public boolean isEligible(int task) {
        return tiers[task] != RankOrder.INELIGIBLE;
    }

    /** Orders two goals as the ranking does, except that the current goal does not win a tie. */
    public int compare(int task, int other) {
        return RankOrder.compare(tiers[task], scores[task], task, tiers[other], scores[other], other);
    }

    private void consider(CompiledGoal goal, ScoringContext context, @Nullable Blackboard target) {
        int task = goal.task();
        double score = GoalScoring.score(goal, context, target);
        long tier = score > goal.minScore() && !context.isOut(goal, target) ? goal.priority() : RankOrder.INELIGIBLE;
        if (!Double.isNaN(score) && RankOrder.compare(tier, score, 0, tiers[task], scores[task], 1) < 0) {
            scores[task] = score;
            tiers[task] = tier;
        }
    }
}
