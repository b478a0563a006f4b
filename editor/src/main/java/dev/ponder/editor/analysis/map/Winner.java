package dev.ponder.editor.analysis.map;

import dev.ponder.score.ScoringContext;
import org.jspecify.annotations.Nullable;

/**
 * The row that wins somewhere.
 *
 * @param task the goal's position among the tasks
 */
public record Winner(int task, String goal, @Nullable String target) {
    public static final Winner NOTHING = new Winner(ScoringContext.NO_TASK, "", null);

    public boolean isNothing() {
        return task == ScoringContext.NO_TASK;
    }
}
