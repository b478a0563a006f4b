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
final class Evolution {
    private static final int GENERATIONS = 120;
    /** Above so many knobs, learning how they act together takes longer than it saves. */
    private static final int MOST_CORRELATED = 16;
    /** A knob rests at its start over this many strides, so that those which do not matter come to stay there. */
    private static final double DETENT = 0.1;

    private static final double PULL_TO_START = 0.01;
    /** Hipparchus reads a fitness to stop at of 0 as none. */
    private static final double GOOD_ENOUGH = Double.MIN_NORMAL;

    private static final double WORST = 1e9;

    private final Board board;
    private final Aim aim;
    private final List<Knob> knobs;
    private double[] best;
    private double leastLoss;

    private Evolution(Board board, Aim aim, List<Knob> knobs) {
        this.board = board;
        this.aim = aim;
        this.knobs = knobs;
        best = board.setting();
        leastLoss = aim.loss();
    }

    /** Starts from where the knobs stand, and leaves them at the best that it saw. */
    static void run(Board board, Aim aim, List<Knob> knobs, double spread, RandomGenerator random) {
        Evolution evolution = new Evolution(board, aim, knobs);
        int size = knobs.size();
        double[] spreads = new double[size];
        Arrays.fill(spreads, spread);
        try {
            new CMAESOptimizer(
                            GENERATIONS,
                            GOOD_ENOUGH,
                            /* isActiveCMA= */ true,
                            /* diagonalOnly= */ size > MOST_CORRELATED ? 1 : 0,
                            /* checkFeasableCount= */ 0,
                            random,
                            /* generateStatistics= */ false,
                            null)
                    .optimize(
                            new ObjectiveFunction(evolution::fitness),
                            GoalType.MINIMIZE,
                            new InitialGuess(knobs.stream()
                                    .mapToDouble(knob -> knob.strides() + DETENT * Math.signum(knob.strides()))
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
            Knob knob = knobs.get(i);
            knob.set(
                    Math.abs(point[i]) > DETENT
                            ? knob.scale.at(point[i] - Math.copySign(DETENT, point[i]))
                            : knob.scale.start());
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
            knobs.stream()
                    .filter(knob -> knob.hasMoved() && !board.isSound(knob))
                    .toList()
                    .forEach(knob -> knob.set(knob.scale.at(kept * knob.strides())));
        }
    }
}
