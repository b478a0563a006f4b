package dev.ponder.agent;

import dev.ponder.score.Blackboard;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rows of one agent's ranking that had no plan when they were last tried. */
final class NoPlanCache {
    /** How one goal last fared, for one target. */
    static final class Attempt {
        boolean failed;
        /** It is not tried before this time, whatever changes. */
        double until;
        /** The state in which it failed, if the search was too costly to repeat; else {@link PlanCacheKey#NONE}. */
        long fingerprint;
    }

    /** By the target's id, with null for none, and then by goal. */
    final Map<@Nullable String, @Nullable Attempt[]> attempts = new HashMap<>();

    /** Returns the row's last attempt if that failed. */
    @Nullable
    Attempt failure(int goal, @Nullable Blackboard target) {
        @Nullable Attempt[] byGoal = attempts.get(target == null ? null : target.id());
        Attempt attempt = byGoal == null || goal >= byGoal.length ? null : byGoal[goal];
        return attempt != null && attempt.failed ? attempt : null;
    }

    /** Marks a row as failed, and returns its attempt to fill in. */
    Attempt fail(int goal, @Nullable Blackboard target) {
        String id = target == null ? null : target.id();
        @Nullable Attempt[] byGoal = attempts.get(id);
        if (byGoal == null || goal >= byGoal.length) {
            byGoal = byGoal == null ? new Attempt[goal + 1] : Arrays.copyOf(byGoal, 2 * goal);
            attempts.put(id, byGoal);
        }
        Attempt attempt = byGoal[goal];
        attempt = attempt != null ? attempt : new Attempt();
        byGoal[goal] = attempt;
        attempt.failed = true;
        return attempt;
    }
}
