package dev.ponder.situation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An agent's blackboard at one moment. Scenarios, live frames and the command line all use this type.
 *
 * @param cooling the goals that are on cooldown; one with no target is on cooldown for every target
 * @param skippedKeys the keys of its JSON that were not read
 */
@Withers
public record Situation(
        @Nullable String profile,
        List<String> traits,
        State state,
        List<TargetState> targets,
        @Nullable GoalTarget current,
        List<GoalTarget> cooling,
        List<SkippedKey> skippedKeys)
        implements SituationBuilder.With {
    public static final int MAX_TARGETS = 10_000;
    public static final Situation DEFAULTS = new Situation(null, List.of(), State.EMPTY, List.of(), null, List.of());

    public Situation(
            @Nullable String profile,
            List<String> traits,
            State state,
            List<TargetState> targets,
            @Nullable GoalTarget current,
            List<GoalTarget> cooling) {
        this(profile, traits, state, targets, current, cooling, List.of());
    }

    public Situation {
        traits = List.copyOf(traits);
        targets = List.copyOf(targets);
        cooling = List.copyOf(cooling);
    }
}
