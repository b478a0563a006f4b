package dev.ponder.design;

import dev.ponder.situation.Withers;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a simple task plays out in a simulation. A real game ignores it. Each number is held as a formula.
 *
 * @param duration null for one second, or for no limit if there is an {@code until}
 * @param rates each input's change in a second while the task runs
 * @param fails the chance that it ends in failure
 */
@Withers
public record TaskSimulation(
        @Nullable String duration, @Nullable String until, Map<String, String> rates, double fails)
        implements TaskSimulationBuilder.With {
    public static final TaskSimulation NONE = new TaskSimulation(null, null, Map.of(), 0);

    public TaskSimulation {
        rates = Collections.unmodifiableMap(new LinkedHashMap<>(rates));
    }
}
