package dev.ponder.design;

import dev.ponder.situation.Withers;
import org.jspecify.annotations.Nullable;

/**
 * An HTN task. One that has a utility score is also a goal.
 *
 * @param score what makes it a goal; null for a task that is only ever a step
 * @param color a goal's colour in the editor, such as "#e4572e"; empty for none
 */
@Withers
public record Task(
        String name,
        String note,
        String folder,
        String color,
        @Nullable Group score,
        GoalSettings settings,
        TaskBody body,
        TaskRules rules)
        implements Named, TaskBuilder.With {
    public Task(String name, @Nullable Group score) {
        this(name, "", "", "", score, GoalSettings.DEFAULT, TaskBody.DEFAULT, TaskRules.NONE);
    }

    public boolean isGoal() {
        return score != null;
    }

    /** Returns the name of the game's action that a simple task runs. */
    public String action() {
        return body.action().isBlank() ? name : body.action();
    }
}
