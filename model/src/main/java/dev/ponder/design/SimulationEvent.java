package dev.ponder.design;

import dev.ponder.situation.TargetState;
import dev.ponder.situation.Withers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that the made-up game does at a set time: it removes targets, adds targets, and then changes inputs.
 *
 * @param every the seconds after which it repeats; null if it happens once
 * @param effects the file's {@code do}
 * @param target the id of what {@code target.*} means in the effects
 */
@Withers
public record SimulationEvent(
        double at,
        @Nullable Double every,
        List<Effect> effects,
        List<TargetState> add,
        List<String> remove,
        @Nullable String target)
        implements SimulationEventBuilder.With {
    public static final SimulationEvent NOTHING = new SimulationEvent(0, null, List.of(), List.of(), List.of(), null);

    public SimulationEvent {
        effects = List.copyOf(effects);
        add = List.copyOf(add);
        remove = List.copyOf(remove);
    }

    /** Returns how often it happens before that time. */
    public double occurrences(double seconds) {
        return !(at < seconds) ? 0 : every == null || !(every > 0) ? 1 : Math.max(1, Math.ceil((seconds - at) / every));
    }
}
