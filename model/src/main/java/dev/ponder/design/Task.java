package dev.ponder.design;

import dev.ponder.situation.Withers;
import dev.ponder.text.Names;
import java.util.List;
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
        @Nullable Pick pick,
        GoalSettings settings,
        TaskBody body,
        TaskRules rules,
        TaskSimulation simulation)
        implements Named, TaskBuilder.With {
    public Task(String name, @Nullable Group score) {
        this(
                name,
                "",
                "",
                "",
                score,
                null,
                GoalSettings.DEFAULT,
                TaskBody.DEFAULT,
                TaskRules.NONE,
                TaskSimulation.NONE);
    }

    public boolean isGoal() {
        return score != null;
    }

    /** Returns the group that it scores with: a goal's score, or else that of its pick. */
    public @Nullable Group group() {
        return score != null || pick == null ? score : pick.score();
    }

    public Task withGroup(Group group) {
        return score != null || pick == null ? withScore(group) : withPick(pick.withScore(group));
    }

    /** Returns the kinds of target that its {@link #group} is scored for. */
    public List<String> targets() {
        return score != null || pick == null ? settings.targets() : pick.targets();
    }

    /** Returns whether it is scored for, or may pick, a target of that kind. */
    public boolean takes(String kind) {
        return Names.indexOf(targets(), GoalSettings.ANY_KIND) >= 0 || Names.indexOf(targets(), kind) >= 0;
    }

    public boolean claims() {
        return settings.claim() || (pick != null && pick.claim());
    }

    /** Returns the name of the game's action that a simple task runs. */
    public String action() {
        return body.action().isBlank() ? name : body.action();
    }
}
