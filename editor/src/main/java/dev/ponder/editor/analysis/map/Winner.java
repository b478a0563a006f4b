package dev.ponder.editor.analysis.map;

import dev.ponder.editor.explain.Scorer;
import dev.ponder.score.Candidate;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.GoalTarget;
import org.jspecify.annotations.Nullable;

/**
 * The goal and target that win at some point of a map.
 *
 * @param task the goal's task index
 */
public record Winner(int task, String goal, @Nullable String target) {
    public static final Winner NOTHING = new Winner(ScoringContext.NO_TASK, "", null);

    static Winner of(Scorer scorer, Candidate decision) {
        GoalTarget best = scorer.goalTarget(decision);
        return best == null ? NOTHING : new Winner(decision.goal().task(), best.task(), best.target());
    }

    public boolean isNothing() {
        return task == ScoringContext.NO_TASK;
    }
}
