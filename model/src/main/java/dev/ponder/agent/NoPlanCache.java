package dev.ponder.agent;

import static java.util.Objects.requireNonNull;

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
    private final Map<@Nullable String, @Nullable Attempt[]> attempts = new HashMap<>();

    void clear() {
        attempts.clear();
    }

    void forget(String target) {
        attempts.remove(target);
    }

    /** Forgets the shared targets that have gone, once there may be many. */
    void prune(AgentCore agent) {
        if (attempts.size() > 2 * (agent.brain.shared.byId.size() + agent.perception.targets.ownCount()) + 16) {
            attempts.keySet()
                    .removeIf(id -> id != null
                            && agent.brain.shared.find(id) == null
                            && agent.perception.targets.find(id) == null);
        }
    }

    void save(SaveWriter out) {
        int place = out.reserve();
        int count = 0;
        for (String id : SaveWriter.sorted(attempts.keySet())) {
            @Nullable Attempt[] byGoal = requireNonNull(attempts.get(id));
            for (int goal = 0; goal < byGoal.length; goal++) {
                Attempt attempt = byGoal[goal];
                if (attempt != null && attempt.failed) {
                    count++;
                    out.integer(goal);
                    out.optionalText(id);
                    out.number(attempt.until);
                    out.wide(attempt.fingerprint);
                }
            }
        }
        out.fill(place, count);
    }

    void restore(SaveReader in) {
        for (int left = in.count(21); left > 0; left--) {
            Attempt attempt = fail(in.task(), in.optionalText());
            attempt.until = in.number();
            attempt.fingerprint = in.wide();
        }
        if (!in.changes.keepsLayout()) {
            clear();
        }
    }

    /** Returns the row's last attempt if that failed. */
    @Nullable
    Attempt failure(int goal, @Nullable Blackboard target) {
        @Nullable Attempt[] byGoal = attempts.get(target == null ? null : target.id());
        Attempt attempt = byGoal == null || goal >= byGoal.length ? null : byGoal[goal];
        return attempt != null && attempt.failed ? attempt : null;
    }

    /** Marks a row as failed, and returns its attempt to fill in. */
    Attempt fail(int goal, @Nullable String id) {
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
