package dev.ponder.design;

import dev.ponder.situation.Situation;
import dev.ponder.situation.Withers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named situation saved in a design. With an expectation, it is also a test.
 *
 * @param show the goals to display; null for all
 */
@Withers
public record Scenario(
        String name,
        String note,
        Situation situation,
        @Nullable List<String> show,
        Expectation expect) implements Named, ScenarioBuilder.With {
    public Scenario {
        show = show == null ? null : List.copyOf(show);
    }

    public Scenario(String name, Situation situation) {
        this(name, "", situation, null, Expectation.NONE);
    }
}
