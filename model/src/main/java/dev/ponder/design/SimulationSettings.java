package dev.ponder.design;

import dev.ponder.situation.Withers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a scenario is played forward: the file's {@code simulate}.
 *
 * @param tick null for a ten-thousandth of the seconds
 */
@Withers
public record SimulationSettings(double seconds, @Nullable Double tick, int runs, List<SimulationEvent> events)
        implements SimulationSettingsBuilder.With {
    public static final SimulationSettings DEFAULT = new SimulationSettings(600, null, 1, List.of());

    /** The most ticks of all runs together, and likewise the most events. */
    public static final long MAX_TICKS = 100_000_000;

    private static final int USUAL_TICKS = 10_000;

    public SimulationSettings {
        events = List.copyOf(events);
    }

    public double tickLength() {
        return tick != null ? tick : seconds / USUAL_TICKS;
    }

    /** Returns the ticks of one run. The last is shorter if the seconds are not a whole number of them. */
    public long ticks() {
        return Math.max(1, (long) Math.ceil(seconds / tickLength() - 1e-6));
    }

    /** Returns why it cannot be played, or null. */
    public @Nullable String mistake() {
        if (!(seconds > 0 && Double.isFinite(seconds))) {
            return "seconds must be a finite number above 0";
        }
        if (!(tickLength() > 0 && Double.isFinite(tickLength()))) {
            return "tick must be a finite number above 0";
        }
        if (runs < 1) {
            return "runs must be 1 or more";
        }
        if ((double) ticks() * runs > MAX_TICKS) {
            return "there are too many ticks: the limit is 100 million in all runs together; use a longer tick, fewer seconds or fewer runs";
        }
        return runs
                                * events.stream()
                                        .mapToDouble(event -> event.occurrences(seconds))
                                        .sum()
                        > MAX_TICKS
                ? "the events repeat too often: the limit is 100 million times in all runs together"
                : null;
    }
}
