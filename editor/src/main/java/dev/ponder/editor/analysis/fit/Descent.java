package dev.ponder.editor.analysis.fit;

/** Turns one knob at a time through all its range, which crosses the plateaus of steps and vetoes, and moves few numbers. */
final class Descent {
    private static final double[] STRIDES = {0.01, 0.04, 0.1, 0.2, 0.35, 0.55, 0.8, 1.1, 1.5, 2, 2.7, 3.6, 5, 8, 12};
    private static final int REFINEMENTS = 10;
    private static final int EXACT_REFINEMENTS = 52;
    /** An exact score is nearly always meant as a weight, so weights get the first chance to meet one. */
    private static final double FAVOUR = 3;

    private static final int MOST_MOVES = 30;
    private static final double LEAST_GAIN = 1e-3;

    private Descent() {}

    /** Makes the move that gains most for its size, again and again, and returns whether that met the aim. */
    static boolean run(Aim aim) {
        for (int move = 0; move < MOST_MOVES && !aim.isMet() && !aim.effort().isSpent(); move++) {
            double before = aim.loss();
            Knob chosen = null;
            double chosenValue = 0;
            double bestRate = 0;
            for (Knob knob : aim.suspects()) {
                double value = knob.value();
                double cost = knob.cost();
                boolean favoured = knob.isWeight() && bearsOnExactScore(knob, aim);
                double loss = turn(knob, aim);
                double gain = loss == 0 ? 2 * before : before - loss;
                double rate = (favoured ? FAVOUR : 1) * gain / Math.max(0.5, knob.cost() - cost);
                if (rate > bestRate && (loss == 0 || gain > LEAST_GAIN)) {
                    chosen = knob;
                    chosenValue = knob.value();
                    bestRate = rate;
                }
                knob.set(value);
            }
            if (chosen == null) {
                break;
            }
            chosen.set(chosenValue);
        }
        return aim.isMet();
    }

    /** Leaves a knob at the nearest value with the least loss, and returns that loss. */
    static double turn(Knob knob, Aim aim) {
        // A score that is expected to be one very number must be hit to nine decimals.
        boolean exact = bearsOnExactScore(knob, aim);
        double from = knob.strides();
        Best best = new Best(knob, aim);
        for (double strides : STRIDES) {
            best.offer(knob.scale.at(from + strides));
            best.offer(knob.scale.at(from - strides));
        }

        double step = Math.max(exact ? STRIDES[0] : 0, Math.abs(knob.scale.stridesTo(best.value) - from) / 4);
        best.better = exact ? 1 : best.better;
        for (int i = 0; i < (exact ? EXACT_REFINEMENTS : REFINEMENTS) && step > 0; i++, step /= 2) {
            double middle = knob.scale.stridesTo(best.value);
            best.offer(knob.scale.at(middle + step));
            best.offer(knob.scale.at(middle - step));
        }
        knob.set(best.value);
        return best.loss;
    }

    private static boolean bearsOnExactScore(Knob knob, Aim aim) {
        return aim.trials().stream().anyMatch(trial -> trial.missesExactScore(knob, aim.share()));
    }

    private static final class Best {
        /** A longer move must gain more than this share, or a knob would run to its end for next to nothing. */
        private double better = 0.999;

        private final Knob knob;
        private final Aim aim;
        private double value;
        private double loss;

        Best(Knob knob, Aim aim) {
            this.knob = knob;
            this.aim = aim;
            value = knob.value();
            loss = aim.loss();
        }

        void offer(double other) {
            if (loss > 0 && other != value) {
                knob.set(other);
                double found = aim.loss();
                if (found < better * loss) {
                    value = other;
                    loss = found;
                }
            }
        }
    }
}
