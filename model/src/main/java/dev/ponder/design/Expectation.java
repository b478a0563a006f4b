package dev.ponder.design;

import dev.ponder.situation.Withers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The assertions of a scenario about its ranking, its plan and each run of its simulation. A null part is not checked.
 *
 * @param time the seconds that are spent in each of some goals
 * @param starts how often each of some goals is taken up
 * @param always what holds after every tick; {@code atEnd} likewise after the last
 */
@Withers
public record Expectation(
        @Nullable String winner,
        @Nullable String target,
        List<Above> above,
        List<Bounds> scores,
        @Nullable List<String> plan,
        List<Bounds> time,
        List<Bounds> starts,
        List<Condition> always,
        List<Condition> atEnd)
        implements ExpectationBuilder.With {
    public static final Expectation NONE =
            new Expectation(null, null, List.of(), List.of(), null, List.of(), List.of(), List.of(), List.of());

    /** The best row of one goal ranks above the best row of another. */
    public record Above(String higher, String lower) {}

    /** The range of a goal's best score, its time or its starts. */
    public record Bounds(String goal, double lowest, double highest) {}

    public Expectation {
        above = List.copyOf(above);
        scores = List.copyOf(scores);
        plan = plan == null ? null : List.copyOf(plan);
        time = List.copyOf(time);
        starts = List.copyOf(starts);
        always = List.copyOf(always);
        atEnd = List.copyOf(atEnd);
    }

    public boolean needsSimulation() {
        return !(time.isEmpty() && starts.isEmpty() && always.isEmpty() && atEnd.isEmpty());
    }

    /** Returns what it expects of the scenario's one moment. */
    public Expectation withoutSimulation() {
        return new Expectation(winner, target, above, scores, plan, List.of(), List.of(), List.of(), List.of());
    }

    /** Returns the names of the goals that it mentions. */
    List<String> goals() {
        List<String> goals = new ArrayList<>(winner == null ? List.of() : List.of(winner));
        above.forEach(pair -> goals.addAll(List.of(pair.higher(), pair.lower())));
        Stream.of(scores, time, starts).flatMap(List::stream).forEach(bounds -> goals.add(bounds.goal()));
        return goals;
    }
}
