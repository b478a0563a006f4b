package dev.ponder.former.score;

import dev.ponder.design.Appeal;
import dev.ponder.situation.Pursuit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One goal, scored for one target.
 *
 * @param task the goal's position among the design's tasks
 * @param target the target's id
 * @param group how the goal's score group came out; null with no target, when broken, or when it was not asked for
 * @param multiplier the profile's factor
 * @param current whether it is the goal in hand, and so has its momentum
 */
public record Row(
        int task,
        String name,
        @Nullable String target,
        double score,
        Status status,
        Scored.@Nullable Branch group,
        Appeal appeal,
        double multiplier,
        boolean current) {
    public Pursuit pursuit() {
        return new Pursuit(name, target);
    }

    /** Returns whether it is its goal's row for that target. A goal without targets has one row for any. */
    public boolean isFor(@Nullable String id) {
        return target == null || target.equals(id);
    }

    public List<Scored> considerations() {
        return group == null ? List.of() : group.members();
    }
}
