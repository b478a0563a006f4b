package dev.ponder.design;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.situation.Withers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A change to a goal, a shared consideration or a member of either, which holds for one profile. A null value changes nothing.
 *
 * @param task the goal; null if it names a shared entry
 * @param use the shared entry; null if it names a goal
 * @param member the labels that lead down through its groups
 */
@Withers
public record ProfileOverride(
        @Nullable String task,
        @Nullable String use,
        List<String> member,
        @Nullable Double weight,
        @Nullable Integer priority,
        @Nullable Double minScore,
        @Nullable Double momentum,
        @Nullable Double cooldown,
        @Nullable Double retry,
        @Nullable Curve curve,
        @Nullable Boolean muted)
        implements ProfileOverrideBuilder.With {
    public static final ProfileOverride NONE =
            new ProfileOverride(null, null, List.of(), null, null, null, null, null, null, null, null);

    public ProfileOverride {
        member = List.copyOf(member);
    }

    /** Returns the keys that it sets. */
    public List<String> keys() {
        List<String> keys =
                List.of("weight", "priority", "minScore", "momentum", "cooldown", "retry", "curve", "muted");
        List<@Nullable Object> values =
                Arrays.asList(weight, priority, minScore, momentum, cooldown, retry, curve, muted);
        return IntStream.range(0, keys.size())
                .filter(i -> values.get(i) != null)
                .mapToObj(keys::get)
                .toList();
    }

    /** Returns a goal, a shared entry or a member with the changes made. It must take all of {@link #keys}. */
    Named applyTo(Named original) {
        if (original instanceof Task goal) {
            GoalSettings was = goal.settings();
            return goal.withSettings(was.withWeight(requireNonNullElse(weight, was.weight()))
                    .withPriority(requireNonNullElse(priority, was.priority()))
                    .withMinScore(requireNonNullElse(minScore, was.minScore()))
                    .withMomentum(requireNonNullElse(momentum, was.momentum()))
                    .withCooldown(requireNonNullElse(cooldown, was.cooldown()))
                    .withRetry(requireNonNullElse(retry, was.retry())));
        }
        Member changed = (Member) original;
        if (curve != null) {
            changed = changed instanceof Group group
                    ? group.withCurve(curve)
                    : ((Consideration) changed).withCurve(curve);
        }
        return changed.withWeight(requireNonNullElse(weight, changed.weight()))
                .withMuted(requireNonNullElse(muted, changed.muted()));
    }
}
