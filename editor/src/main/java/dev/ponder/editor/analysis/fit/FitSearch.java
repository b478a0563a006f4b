package dev.ponder.editor.analysis.fit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.hipparchus.random.RandomGenerator;
import org.hipparchus.random.Well19937c;

/** Looks for any parameter values that meet an objective, by runs of CMA-ES, each followed by coordinate descent. */
final class FitSearch {
    private static final double[] SIGMAS = {0.25, 0.1, 0.6, 0.3, 1.2, 0.05};

    private final ParameterSet parameters;
    private final RandomGenerator random;

    FitSearch(ParameterSet parameters, long seed) {
        this.parameters = parameters;
        random = new Well19937c(seed);
    }

    /** Starts from the present values, leaves the best that it found, and returns whether they meet the objective. */
    boolean solve(FitObjective objective) {
        if (objective.isCostly() && CoordinateDescent.run(objective)) {
            return true;
        }
        if (objective.isCostly() && objective.marginShare() > 0) {
            // A margin is not worth thousands of runs.
            return false;
        }
        FitObjective wide = objective.withRivals(true);
        return (wide.isCostly() && CoordinateDescent.run(wide)) || restart(wide);
    }

    private boolean restart(FitObjective objective) {
        double[] best = parameters.values();
        double bestLoss = objective.loss();
        Set<FitParameter> varied = new LinkedHashSet<>();
        for (int run = 0;
                run < SIGMAS.length && bestLoss > 0 && !objective.budget().isSpent();
                run++) {
            varied.addAll(objective.relevantParameters());
            if (varied.isEmpty()) {
                break;
            }
            // Every other run restarts from the original values, in case the best so far is a local minimum.
            if (run > 0 && run % 2 == 0) {
                parameters.reset();
            }
            new CmaEsRun(parameters, objective, List.copyOf(varied)).run(SIGMAS[run], random);
            CoordinateDescent.run(objective);
            if (objective.loss() < bestLoss) {
                bestLoss = objective.loss();
                best = parameters.values();
            }
            parameters.restore(best);
        }
        return bestLoss == 0;
    }
}
