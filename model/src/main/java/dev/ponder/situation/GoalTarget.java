package dev.ponder.situation;

import dev.ponder.text.Names;
import org.jspecify.annotations.Nullable;

/** The name of a goal, and the id of its target if it has one. */
public record GoalTarget(String task, @Nullable String target) {
    /** Returns "Chase → p1", or the goal alone. */
    public String label() {
        return target == null ? task : task + " → " + target;
    }

    /** Returns it for a message: {@code "Chase" on "p1"}. */
    public String quoted() {
        return Names.quoted(task) + (target == null ? "" : " on " + Names.quoted(target));
    }
}
