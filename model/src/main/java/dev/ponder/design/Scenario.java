package dev.ponder.design;

import dev.ponder.situation.Situation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named situation, and a test if it expects something.
 *
 * @param show the goals to display; null for all
 */
public record Scenario(
        String name,
        String note,
        Situation situation,
        @Nullable List<String> show,
        Expectation expect) implements Named {
    public Scenario {
        show = show == null ? null : List.copyOf(show);
    }

    public Scenario(String name, Situation situation) {
        this(name, "", situation, null, Expectation.NONE);
    }

    public Scenario withName(String name) {
        return new Scenario(name, note, situation, show, expect);
    }

    public Scenario withNote(String note) {
        return new Scenario(name, note, situation, show, expect);
    }

    public Scenario withSituation(Situation situation) {
        return new Scenario(name, note, situation, show, expect);
    }

    public Scenario withShow(@Nullable List<String> show) {
        return new Scenario(name, note, situation, show, expect);
    }

    public Scenario withExpect(Expectation expect) {
        return new Scenario(name, note, situation, show, expect);
    }
}
