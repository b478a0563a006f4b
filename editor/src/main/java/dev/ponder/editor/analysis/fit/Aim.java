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
record Aim(List<Trial> trials, double share, Predicate<Knob> free, Effort effort) {
    private static final int MOST_SUSPECTS = 100;

    double loss() {
        double loss = 0;
        for (Trial trial : trials) {
            effort.spend(1 + trial.size());
            loss += trial.loss(share);
        }
        return loss;
    }

    boolean isMet() {
        for (Trial trial : trials) {
            effort.spend(1 + trial.size());
            if (trial.loss(share) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the free knobs that bear on what falls short now, those that bear on most first. */
    List<Knob> suspects() {
        Map<Knob, Integer> counts = new LinkedHashMap<>();
        trials.stream()
                .flatMap(trial -> trial.suspects(share))
                .flatMap(row -> row.knobs.stream())
                .filter(free)
                .forEach(knob -> counts.merge(knob, 1, Integer::sum));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<Knob, Integer>comparingByValue().reversed())
                .limit(MOST_SUSPECTS)
                .map(Map.Entry::getKey)
                .toList();
    }

    Aim withTrials(List<Trial> trials) {
        return new Aim(trials, share, free, effort);
    }

    Aim withShare(double share) {
        return new Aim(trials, share, free, effort);
    }

    Aim withFree(Predicate<Knob> free) {
        return new Aim(trials, share, free, effort);
    }
}
