package dev.ponder.editor.analysis.map;

import dev.ponder.former.score.Scene;
import org.jspecify.annotations.Nullable;

/**
 * The row that wins somewhere.
 *
 * @param task the goal's position among the tasks
 */
public record Winner(int task, String goal, @Nullable String target) {
    public static final Winner NOTHING = new Winner(Scene.NONE, "", null);

    public boolean isNothing() {
        return task == Scene.NONE;
    }
}
