package dev.ponder.editor.analysis.fit;

import java.util.Arrays;
import java.util.List;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.hipparchus.random.RandomGenerator;

/** One run of CMA-ES over some knobs, each measured in its strides. */
final class CmaEsRun {
    private static final int GENERATIONS = 120;
    /** Above so many knobs, learning how they act together takes longer than it saves. */
    private static final int MAX_CORRELATED = 16;
    /** A knob rests at its start over this many strides, so that those which do not matter come to stay there. */
    private static final double DETENT = 0.1;

    private static final double PULL_TO_START = 0.01;
    /** Hipparchus reads a fitness to stop at of 0 as none. */
    private static final double GOOD_ENOUGH = Double.MIN_NORMAL;

    private static final double WORST = 1e9;

    private final ParameterSet board;
    private final FitObjective aim;
    private final List<FitParameter> parameters;
    private double[] best;
    private double leastLoss;

    private CmaEsRun(ParameterSet board, FitObjective aim, List<FitParameter> parameters) {
        this.board = board;
        this.aim = aim;
        this.parameters = parameters;
        best = board.setting();
        leastLoss = aim.loss();
    }

    /** Starts from where the knobs stand, and leaves them at the best that it saw. */
    static void run(
            ParameterSet board,
            FitObjective aim,
            List<FitParameter> parameters,
            double spread,
            RandomGenerator random) {
        CmaEsRun evolution = new CmaEsRun(board, aim, parameters);
        int size = parameters.size();
        double[] spreads = new double[size];
        Arrays.fill(spreads, spread);
        try {
            new CMAESOptimizer(
                            GENERATIONS,
                            GOOD_ENOUGH,
                            /* isActiveCMA= */ true,
                            /* diagonalOnly= */ size > MAX_CORRELATED ? 1 : 0,
                            /* checkFeasableCount= */ 0,
                            random,
                            /* generateStatistics= */ false,
                            null)
                    .optimize(
                            new ObjectiveFunction(evolution::fitness),
                            GoalType.MINIMIZE,
                            new InitialGuess(parameters.stream()
                                    .mapToDouble(parameter ->
                                            parameter.strides() + DETENT * Math.signum(parameter.strides()))
                                    .toArray()),
                            SimpleBounds.unbounded(size),
                            new CMAESOptimizer.Sigma(spreads),
                            new CMAESOptimizer.PopulationSize(8 + (int) (3 * Math.log(size))),
                            MaxEval.unlimited());
        } catch (MathIllegalStateException degenerate) {
            // Its covariance could not be decomposed, which ends the run as convergence would.
        }
        board.restore(evolution.best);
    }

    private double fitness(double[] point) {
        if (leastLoss == 0 || aim.effort().isSpent()) {
            return 0;
        }
        double distance = 0;
        for (int i = 0; i < point.length; i++) {
            FitParameter parameter = parameters.get(i);
            parameter.set(
                    Math.abs(point[i]) > DETENT
                            ? parameter.scale.at(point[i] - Math.copySign(DETENT, point[i]))
                            : parameter.scale.start());
            distance += Math.abs(point[i]);
        }
        drawBackSpoiltCurves();
        double loss = aim.loss();
        if (loss < leastLoss) {
            leastLoss = loss;
            best = board.setting();
        }
        return loss < WORST ? loss + PULL_TO_START * distance : WORST;
    }

    /** With many curves, most samples spoil one. To refuse them all would teach the search nothing of the others. */
    private void drawBackSpoiltCurves() {
        for (double kept : new double[] {0.5, 0.5, 0}) {
            parameters.stream()
                    .filter(parameter -> parameter.hasMoved() && !board.isSound(parameter))
                    .toList()
                    .forEach(parameter -> parameter.set(parameter.scale.at(kept * parameter.strides())));
        }
    }
}
