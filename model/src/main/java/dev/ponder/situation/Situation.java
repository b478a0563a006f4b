package dev.ponder.situation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One shape for scenarios, live frames and the command line.
 *
 * @param cooling the goals that are out; one with no target is out for every target
 */
@Withers
public record Situation(
        @Nullable String profile,
        State state,
        List<TargetState> targets,
        @Nullable GoalTarget current,
        List<GoalTarget> cooling)
        implements SituationBuilder.With {
    public static final int MAX_TARGETS = 10_000;
    public static final Situation DEFAULTS = new Situation(null, State.EMPTY, List.of(), null, List.of());

    public Situation {
        targets = List.copyOf(targets);
        cooling = List.copyOf(cooling);
    }
}
