package dev.ponder.editor.analysis.why;

import dev.ponder.situation.GoalTarget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that can be said of one goal in one situation.
 *
 * @param reasons what holds it back, a sentence each
 * @param changes the nearest first
 * @param weight what would do where no change will; otherwise null
 * @param conclusion the sentences that lead to the suggestions, or say that there are none
 */
public record WhyNotAnswer(
        GoalTarget goal,
        boolean wins,
        List<String> reasons,
        List<Suggestion.Change> changes,
        Suggestion.@Nullable Weight weight,
        String conclusion) {
    public String headline() {
        return goal.label() + (wins ? " wins" : " does not win");
    }

    public List<Suggestion> suggestions() {
        return weight == null ? List.copyOf(changes) : List.of(weight);
    }
}
