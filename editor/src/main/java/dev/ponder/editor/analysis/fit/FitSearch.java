package dev.ponder.editor.analysis.fit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.hipparchus.random.RandomGenerator;
import org.hipparchus.random.Well19937c;

/** Looks for any numbers that meet an aim: runs of CMA-ES, ever wider, with sweeps between them. */
final class FitSearch {
    private static final double[] SPREADS = {0.25, 0.1, 0.6, 0.3, 1.2, 0.05};

    private final ParameterSet board;
    private final RandomGenerator random;

    FitSearch(ParameterSet board, long seed) {
        this.board = board;
        random = new Well19937c(seed);
    }

    /** Starts from where the knobs stand, leaves them at the best that it found, and returns whether that meets the aim. */
    boolean meet(FitObjective aim) {
        double[] best = board.setting();
        double leastLoss = aim.loss();
        Set<FitParameter> parameters = new LinkedHashSet<>();
        for (int run = 0; run < SPREADS.length && leastLoss > 0 && !aim.effort().isSpent(); run++) {
            parameters.addAll(aim.suspects());
            if (parameters.isEmpty()) {
                break;
            }
            // Every other run starts afresh, in case the best so far is a dead end.
            if (run > 0 && run % 2 == 0) {
                board.reset();
            }
            CmaEsRun.run(board, aim, List.copyOf(parameters), SPREADS[run], random);
            CoordinateDescent.run(aim);
            if (aim.loss() < leastLoss) {
                leastLoss = aim.loss();
                best = board.setting();
            }
            board.restore(best);
        }
        return leastLoss == 0;
    }
}
