package dev.ponder.editor.analysis;

import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.program.CompiledGoal;
import dev.ponder.score.Blackboard;
import dev.ponder.score.Goals;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The score of each goal's best row in one situation, without the cost of explaining it. Goals go by their position among the tasks. */
public final class GoalScores {
    private final double[] scores;
    private final BitSet eligible = new BitSet();

    public GoalScores(Scorer scorer, Situation situation) {
        this(scorer, ScoringContexts.of(scorer, situation));
    }

    public GoalScores(Scorer scorer, ScoringContext context) {
        scores = new double[scorer.design().tasks().size()];
        Arrays.fill(scores, Double.NaN);

        for (CompiledGoal goal : context.profile().goals()) {
            scores[goal.task()] = 0;
            if (goal.targeted()) {
                context.targets().stream()
                        .filter(target -> goal.takes(target.kind()))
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

    /** Returns whether the goal could win, and is not cooling, too low or without a target. */
    public boolean isEligible(int task) {
        return eligible.get(task);
    }

    private void consider(CompiledGoal goal, ScoringContext context, @Nullable Blackboard target) {
        int task = goal.task();
        double bid = Goals.eligibleScore(goal, context, target);
        if (!Double.isNaN(bid)) {
            scores[task] = eligible.get(task) ? Math.max(scores[task], bid) : bid;
            eligible.set(task);
        } else if (!eligible.get(task)) {
            double score = Goals.score(goal, context, target);
            scores[task] = score > scores[task] ? score : scores[task];
        }
    }
}
