package dev.ponder.editor.analysis.fit;

/** Optimizes one parameter at a time over its whole range. That crosses the flat parts of the loss, and moves few parameters. */
final class CoordinateDescent {
    private static final double[] DISTANCES = {0.01, 0.04, 0.1, 0.2, 0.35, 0.55, 0.8, 1.1, 1.5, 2, 2.7, 3.6, 5, 8, 12};
    private static final double[] COSTLY_DISTANCES = {0.1, 0.3, 0.6, 1.1, 2, 3.6};
    private static final int COSTLY_REFINEMENTS = 5;
    private static final int REFINEMENTS = 10;
    private static final int EXACT_REFINEMENTS = 52;
    /** An expected exact score is nearly always meant to set a weight, so a weight's gain counts this many times. */
    private static final double WEIGHT_BONUS = 3;

    private static final int MAX_MOVES = 30;
    private static final double MIN_GAIN = 1e-3;

    private CoordinateDescent() {}

    /** Repeats the move with the best gain for its cost, and returns whether that met the objective. */
    static boolean run(FitObjective objective) {
        for (int move = 0;
                move < MAX_MOVES && !objective.isMet() && !objective.budget().isSpent();
                move++) {
            double before = objective.loss();
            FitParameter chosen = null;
            double chosenValue = 0;
            double bestRate = 0;
            for (FitParameter parameter : objective.relevantParameters()) {
                double value = parameter.value();
                double cost = parameter.cost();
                boolean favoured = parameter.isWeight() && affectsExactScore(parameter, objective);
                double loss = optimize(parameter, objective);
                double gain = loss == 0 ? 2 * before : before - loss;
                double rate = (favoured ? WEIGHT_BONUS : 1) * gain / Math.max(0.5, parameter.cost() - cost);
                if (rate > bestRate && (loss == 0 || gain > MIN_GAIN)) {
                    chosen = parameter;
                    chosenValue = parameter.value();
                    bestRate = rate;
                }
                parameter.set(value);
            }
            if (chosen == null) {
                break;
            }
            chosen.set(chosenValue);
        }
        return objective.isMet();
    }

    /** Leaves a parameter at the nearest value with the least loss, and returns that loss. */
    static double optimize(FitParameter parameter, FitObjective objective) {
        // An expected exact score must be hit to nine decimals.
        boolean exact = affectsExactScore(parameter, objective);
        double from = parameter.steps();
        Best best = new Best(parameter, objective);
        boolean costly = objective.isCostly();
        for (double distance : costly ? COSTLY_DISTANCES : DISTANCES) {
            best.tryAround(from, distance);
        }

        double step = Math.max(exact ? DISTANCES[0] : 0, Math.abs(parameter.scale.stepsTo(best.value) - from) / 4);
        best.requiredShare = exact ? 1 : best.requiredShare;
        for (int i = 0;
                i < (exact ? EXACT_REFINEMENTS : costly ? COSTLY_REFINEMENTS : REFINEMENTS) && step > 0;
                i++, step /= 2) {
            best.tryAround(parameter.scale.stepsTo(best.value), step);
        }
        parameter.set(best.value);
        return best.loss;
    }

    private static boolean affectsExactScore(FitParameter parameter, FitObjective objective) {
        return objective.scenarios().stream().anyMatch(it -> it.missesExactScore(parameter, objective.marginShare()));
    }

    private static final class Best {
        /** A new value must cut the loss to this share, or a parameter would run to its limit for a negligible gain. */
        private double requiredShare = 0.999;

        private final FitParameter parameter;
        private final FitObjective objective;
        private double value;
        private double loss;

        Best(FitParameter parameter, FitObjective objective) {
            this.parameter = parameter;
            this.objective = objective;
            value = parameter.value();
            loss = objective.loss();
        }

        void tryAround(double middle, double distance) {
            offer(parameter.scale.at(middle + distance));
            offer(parameter.scale.at(middle - distance));
        }

        private void offer(double other) {
            if (loss > 0 && other != value) {
                parameter.set(other);
                double found = objective.loss();
                if (found < requiredShare * loss) {
                    value = other;
                    loss = found;
                }
            }
        }
    }
}
