package dev.ponder.situation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One shape for scenarios, live frames and the command line.
 *
 * @param cooling the goals that are out; one with no target is out for every target
 */
public record Situation(
        @Nullable String profile,
        State state,
        List<Target> targets,
        @Nullable Pursuit current,
        List<Pursuit> cooling) {
    public static final int MOST_TARGETS = 10_000;
    public static final Situation DEFAULTS = new Situation(null, State.EMPTY, List.of(), null, List.of());

    public Situation {
        targets = List.copyOf(targets);
        cooling = List.copyOf(cooling);
    }

    public Situation withProfile(@Nullable String profile) {
        return new Situation(profile, state, targets, current, cooling);
    }

    public Situation withState(State state) {
        return new Situation(profile, state, targets, current, cooling);
    }

    public Situation withTargets(List<Target> targets) {
        return new Situation(profile, state, targets, current, cooling);
    }

    public Situation withCurrent(@Nullable Pursuit current) {
        return new Situation(profile, state, targets, current, cooling);
    }

    public Situation withCooling(List<Pursuit> cooling) {
        return new Situation(profile, state, targets, current, cooling);
    }
}
