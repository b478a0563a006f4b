package dev.ponder.design;

import dev.ponder.situation.Situation;
import dev.ponder.situation.Withers;
import dev.ponder.text.Keyword;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A named situation saved in a design. With an expectation, it is also a test.
 *
 * @param written its own keys. {@link Catalog#situation} adds what it inherits
 * @param cleared the keys that it gives as empty, so as not to inherit them
 * @param show the goals to display; null for all
 * @param simulate how it is played forward; null if it does not say
 */
@Withers
public record Scenario(
        String name,
        String note,
        String folder,
        @Nullable String base,
        Situation written,
        Set<Key> cleared,
        @Nullable List<String> show,
        @Nullable SimulationSettings simulate,
        Expectation expect)
        implements Named, ScenarioBuilder.With {

    /** The keys of a situation that replace the base's, and are not merged with them. */
    public enum Key implements Keyword {
        PROFILE,
        TRAITS,
        CURRENT,
        COOLING;

        public boolean isEmptyIn(Situation situation) {
            return switch (this) {
                case PROFILE -> situation.profile() == null;
                case TRAITS -> situation.traits().isEmpty();
                case CURRENT -> situation.current() == null;
                case COOLING -> situation.cooling().isEmpty();
            };
        }
    }

    public Scenario {
        cleared = base == null
                ? Set.of()
                : Set.copyOf(
                        cleared.stream().filter(key -> key.isEmptyIn(written)).toList());
        show = show == null ? null : List.copyOf(show);
    }

    public Scenario(String name, Situation situation) {
        this(name, "", "", null, situation, Set.of(), null, null, Expectation.NONE);
    }

    /** Returns its {@code simulate}, or else the defaults. */
    public SimulationSettings simulation() {
        return simulate != null ? simulate : SimulationSettings.DEFAULT;
    }

    /** Returns whether it has a value of its own for that key, empty or not. */
    public boolean gives(Key key) {
        return cleared.contains(key) || !key.isEmptyIn(written);
    }
}
