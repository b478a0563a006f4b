package dev.ponder.editor.analysis.fit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Scenarios that are to pass together.
 *
 * @param share how much of their margins they are to have; 0 for a bare pass
 * @param free the knobs that may move
 */
record FitObjective(List<ScenarioLoss> trials, double share, Predicate<FitParameter> free, FitBudget effort) {
    private static final int MAX_SUSPECTS = 100;

    double loss() {
        double loss = 0;
        for (ScenarioLoss trial : trials) {
            effort.spend(1 + trial.size());
            loss += trial.loss(share);
        }
        return loss;
    }

    boolean isMet() {
        for (ScenarioLoss trial : trials) {
            effort.spend(1 + trial.size());
            if (trial.loss(share) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the free knobs that bear on what falls short now, those that bear on most first. */
    List<FitParameter> suspects() {
        Map<FitParameter, Integer> counts = new LinkedHashMap<>();
        trials.stream()
                .flatMap(trial -> trial.suspects(share))
                .flatMap(row -> row.parameters.stream())
                .filter(free)
                .forEach(parameter -> counts.merge(parameter, 1, Integer::sum));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<FitParameter, Integer>comparingByValue().reversed())
                .limit(MAX_SUSPECTS)
                .map(Map.Entry::getKey)
                .toList();
    }

    FitObjective withTrials(List<ScenarioLoss> trials) {
        return new FitObjective(trials, share, free, effort);
    }

    FitObjective withShare(double share) {
        return new FitObjective(trials, share, free, effort);
    }

    FitObjective withFree(Predicate<FitParameter> free) {
        return new FitObjective(trials, share, free, effort);
    }
}
