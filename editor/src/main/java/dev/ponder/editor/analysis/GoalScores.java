package dev.ponder.editor.analysis;

import dev.ponder.former.score.Facts;
import dev.ponder.former.score.Goal;
import dev.ponder.former.score.Scene;
import dev.ponder.former.score.Scorer;
import dev.ponder.situation.Situation;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The score of each goal's best row in one situation, without the cost of explaining it. Goals go by their position among the tasks. */
public final class GoalScores {
    private final double[] scores;
    private final BitSet eligible = new BitSet();

    public GoalScores(Scorer scorer, Situation situation) {
        this(scorer, Scene.of(scorer, situation));
    }

    public GoalScores(Scorer scorer, Scene scene) {
        scores = new double[scorer.design().tasks().size()];
        Arrays.fill(scores, Double.NaN);

        for (Goal goal : scorer.goalsIn(scene)) {
            scores[goal.task()] = 0;
            if (goal.isTargeted()) {
                scene.targets().stream().filter(goal::takes).forEach(target -> consider(goal, scene, target));
            } else {
                consider(goal, scene, null);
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

    private void consider(Goal goal, Scene scene, @Nullable Facts target) {
        int task = goal.task();
        double bid = goal.bid(scene, target);
        if (!Double.isNaN(bid)) {
            scores[task] = eligible.get(task) ? Math.max(scores[task], bid) : bid;
            eligible.set(task);
        } else if (!eligible.get(task)) {
            double score = goal.score(scene, target);
            scores[task] = score > scores[task] ? score : scores[task];
        }
    }
}
