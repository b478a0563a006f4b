package dev.ponder.design;

import dev.ponder.situation.Withers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The assertions of a scenario about its ranking and plan. A null part is not checked. */
@Withers
public record Expectation(
        @Nullable String winner,
        @Nullable String target,
        List<Above> above,
        List<Bounds> scores,
        @Nullable List<String> plan)
        implements ExpectationBuilder.With {
    public static final Expectation NONE = new Expectation(null, null, List.of(), List.of(), null);

    /** The best row of one goal ranks above the best row of another. */
    public record Above(String higher, String lower) {}

    /** The score of a goal's best row lies within these. */
    public record Bounds(String goal, double lowest, double highest) {}

    public Expectation {
        above = List.copyOf(above);
        scores = List.copyOf(scores);
        plan = plan == null ? null : List.copyOf(plan);
    }

    /** Returns the names of the goals that it mentions. */
    List<String> goals() {
        List<String> goals = new ArrayList<>(winner == null ? List.of() : List.of(winner));
        above.forEach(pair -> goals.addAll(List.of(pair.higher(), pair.lower())));
        scores.forEach(bounds -> goals.add(bounds.goal()));
        return goals;
    }
}
