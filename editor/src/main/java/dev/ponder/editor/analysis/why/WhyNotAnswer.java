package dev.ponder.editor.analysis.why;

import dev.ponder.situation.GoalTarget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why one goal loses in one situation, and what would make it win.
 *
 * @param reasons why it loses, a sentence each
 * @param changes of one input each, the smallest first
 * @param weight a weight that would win, given only if no change of input would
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
