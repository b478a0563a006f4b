package dev.ponder.design;

import dev.ponder.situation.Withers;
import java.util.List;

/**
 * A goal's settings besides its considerations: weight, priority, momentum, cooldowns and targets. Other tasks use only the
 * cooldown.
 *
 * @param targets the kinds of target that it is scored for
 * @param claim whether it keeps other agents from its target, and passes over those that are taken
 * @param replan whether the helpers are chosen afresh before each step
 */
@Withers
public record GoalSettings(
        double weight,
        int priority,
        double minScore,
        double momentum,
        double cooldown,
        double retry,
        List<String> targets,
        boolean claim,
        boolean replan,
        boolean muted)
        implements GoalSettingsBuilder.With {
    public static final String ANY_KIND = "*";
    public static final GoalSettings DEFAULT = new GoalSettings(1, 0, 0, 0, 0, 1, List.of(), false, false, false);

    public GoalSettings {
        targets = List.copyOf(targets);
    }
}
