package dev.ponder.agent;

import dev.ponder.score.Blackboard;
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

    private final int tasks;
    /** By the target's id, with null for none, and then by goal. */
    private final Map<@Nullable String, @Nullable Attempt[]> attempts = new HashMap<>();

    NoPlanCache(int tasks) {
        this.tasks = tasks;
    }

    /** Returns the row's last attempt if that failed. */
    @Nullable
    Attempt failure(int goal, @Nullable Blackboard target) {
        @Nullable Attempt[] byGoal = attempts.get(target == null ? null : target.id());
        Attempt attempt = byGoal == null ? null : byGoal[goal];
        return attempt != null && attempt.failed ? attempt : null;
    }

    void record(int goal, @Nullable Blackboard target, double until, long fingerprint) {
        String id = target == null ? null : target.id();
        @Nullable Attempt[] byGoal = attempts.get(id);
        if (byGoal == null) {
            byGoal = new Attempt[tasks];
            attempts.put(id, byGoal);
        }
        Attempt attempt = byGoal[goal];
        if (attempt == null) {
            attempt = new Attempt();
            byGoal[goal] = attempt;
        }
        attempt.failed = true;
        attempt.until = until;
        attempt.fingerprint = fingerprint;
    }

    void forget(String target) {
        attempts.remove(target);
    }
}
