package dev.ponder.editor.analysis.fit;

import dev.ponder.situation.Withers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the optimizers minimize: the total loss of some scenarios that must pass together. A simulation costs thousands of
 * times as much as a ranking, so none is played while a ranking falls short.
 *
 * @param marginShare how much of their margins they must have; 0 for a bare pass
 * @param free the parameters that may move
 * @param rivals whether a simulation that falls short may move all its goals, and not only those that it is about
 */
@Withers
record FitObjective(
        List<ScenarioLoss> scenarios,
        double marginShare,
        Predicate<FitParameter> free,
        boolean rivals,
        FitBudget budget)
        implements FitObjectiveBuilder.With {
    private static final int MAX_RELEVANT = 100;

    double loss() {
        double ofRankings = 0;
        for (ScenarioLoss scenario : scenarios) {
            ofRankings += lossOf(scenario);
        }
        double loss = ofRankings;
        for (ScenarioLoss scenario : scenarios) {
            loss += scenario.simulation == null ? 0 : ofRankings > 0 ? 1 : scenario.simulation.loss(marginShare);
        }
        return loss;
    }

    boolean isMet() {
        return rankingsAreMet() && simulationsAreMet();
    }

    /** Returns whether only simulations fall short, so that each value that is tried takes long. */
    boolean isCostly() {
        return simulations().findAny().isPresent() && rankingsAreMet() && !simulationsAreMet();
    }

    /** Returns the free parameters that affect the unmet constraints, those that affect the most first. */
    List<FitParameter> relevantParameters() {
        Map<FitParameter, Integer> counts = new LinkedHashMap<>();
        Stream<FitRow> rows = isCostly()
                ? simulations().flatMap(simulation -> simulation.unmetRows(marginShare, rivals))
                : scenarios.stream().flatMap(scenario -> scenario.unmetRows(marginShare));
        rows.flatMap(row -> row.parameters.stream())
                .filter(free)
                .forEach(parameter -> counts.merge(parameter, 1, Integer::sum));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<FitParameter, Integer>comparingByValue().reversed())
                .limit(MAX_RELEVANT)
                .map(Map.Entry::getKey)
                .toList();
    }

    private boolean rankingsAreMet() {
        return scenarios.stream().allMatch(scenario -> lossOf(scenario) == 0);
    }

    private boolean simulationsAreMet() {
        return simulations().allMatch(simulation -> simulation.loss(marginShare) == 0);
    }

    private Stream<SimulationLoss> simulations() {
        return scenarios.stream().flatMap(scenario -> Stream.ofNullable(scenario.simulation));
    }

    private double lossOf(ScenarioLoss scenario) {
        budget.spend(1 + scenario.size());
        return scenario.loss(marginShare);
    }
}
