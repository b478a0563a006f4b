package dev.ponder.editor.analysis.fit;

import dev.ponder.situation.Withers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What the optimizers minimize: the total loss of some scenarios that must pass together.
 *
 * @param marginShare how much of their margins they must have; 0 for a bare pass
 * @param free the parameters that may move
 */
@Withers
record FitObjective(List<ScenarioLoss> scenarios, double marginShare, Predicate<FitParameter> free, FitBudget budget)
        implements FitObjectiveBuilder.With {
    private static final int MAX_RELEVANT = 100;

    double loss() {
        double loss = 0;
        for (ScenarioLoss scenario : scenarios) {
            loss += lossOf(scenario);
        }
        return loss;
    }

    boolean isMet() {
        return scenarios.stream().allMatch(scenario -> lossOf(scenario) == 0);
    }

    /** Returns the free parameters that affect the unmet constraints, those that affect the most first. */
    List<FitParameter> relevantParameters() {
        Map<FitParameter, Integer> counts = new LinkedHashMap<>();
        scenarios.stream()
                .flatMap(scenario -> scenario.unmetRows(marginShare))
                .flatMap(row -> row.parameters.stream())
                .filter(free)
                .forEach(parameter -> counts.merge(parameter, 1, Integer::sum));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<FitParameter, Integer>comparingByValue().reversed())
                .limit(MAX_RELEVANT)
                .map(Map.Entry::getKey)
                .toList();
    }

    private double lossOf(ScenarioLoss scenario) {
        budget.spend(1 + scenario.size());
        return scenario.loss(marginShare);
    }
}
