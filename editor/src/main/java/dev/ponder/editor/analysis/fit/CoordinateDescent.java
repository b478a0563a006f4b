package dev.ponder.editor.analysis.fit;

/** Turns one knob at a time through all its range, which crosses the plateaus of steps and vetoes, and moves few numbers. */
final class CoordinateDescent {
    private static final double[] STRIDES = {0.01, 0.04, 0.1, 0.2, 0.35, 0.55, 0.8, 1.1, 1.5, 2, 2.7, 3.6, 5, 8, 12};
    private static final int REFINEMENTS = 10;
    private static final int EXACT_REFINEMENTS = 52;
    /** An exact score is nearly always meant as a weight, so weights get the first chance to meet one. */
    private static final double FAVOUR = 3;

    private static final int MAX_MOVES = 30;
    private static final double MIN_GAIN = 1e-3;

    private CoordinateDescent() {}

    /** Makes the move that gains most for its size, again and again, and returns whether that met the aim. */
    static boolean run(FitObjective aim) {
        for (int move = 0; move < MAX_MOVES && !aim.isMet() && !aim.effort().isSpent(); move++) {
            double before = aim.loss();
            FitParameter chosen = null;
            double chosenValue = 0;
            double bestRate = 0;
            for (FitParameter parameter : aim.suspects()) {
                double value = parameter.value();
                double cost = parameter.cost();
                boolean favoured = parameter.isWeight() && bearsOnExactScore(parameter, aim);
                double loss = turn(parameter, aim);
                double gain = loss == 0 ? 2 * before : before - loss;
                double rate = (favoured ? FAVOUR : 1) * gain / Math.max(0.5, parameter.cost() - cost);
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
        return aim.isMet();
    }

    /** Leaves a knob at the nearest value with the least loss, and returns that loss. */
    static double turn(FitParameter parameter, FitObjective aim) {
        // A score that is expected to be one very number must be hit to nine decimals.
        boolean exact = bearsOnExactScore(parameter, aim);
        double from = parameter.strides();
        Best best = new Best(parameter, aim);
        for (double strides : STRIDES) {
            best.offer(parameter.scale.at(from + strides));
            best.offer(parameter.scale.at(from - strides));
        }

        double step = Math.max(exact ? STRIDES[0] : 0, Math.abs(parameter.scale.stridesTo(best.value) - from) / 4);
        best.better = exact ? 1 : best.better;
        for (int i = 0; i < (exact ? EXACT_REFINEMENTS : REFINEMENTS) && step > 0; i++, step /= 2) {
            double middle = parameter.scale.stridesTo(best.value);
            best.offer(parameter.scale.at(middle + step));
            best.offer(parameter.scale.at(middle - step));
        }
        parameter.set(best.value);
        return best.loss;
    }

    private static boolean bearsOnExactScore(FitParameter parameter, FitObjective aim) {
        return aim.trials().stream().anyMatch(trial -> trial.missesExactScore(parameter, aim.share()));
    }

    private static final class Best {
        /** A longer move must gain more than this share, or a knob would run to its end for next to nothing. */
        private double better = 0.999;

        private final FitParameter parameter;
        private final FitObjective aim;
        private double value;
        private double loss;

        Best(FitParameter parameter, FitObjective aim) {
            this.parameter = parameter;
            this.aim = aim;
            value = parameter.value();
            loss = aim.loss();
        }

        void offer(double other) {
            if (loss > 0 && other != value) {
                parameter.set(other);
                double found = aim.loss();
                if (found < better * loss) {
                    value = other;
                    loss = found;
                }
            }
        }
    }
}
