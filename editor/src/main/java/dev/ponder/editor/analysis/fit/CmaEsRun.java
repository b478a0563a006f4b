package dev.ponder.editor.analysis.fit;

import java.util.List;
import java.util.stream.DoubleStream;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.hipparchus.random.RandomGenerator;

/** One run of the CMA-ES optimizer over some parameters, each measured in the steps of its {@link ParameterScale}. */
final class CmaEsRun {
    private static final int GENERATIONS = 120;

    /** With more parameters, a full covariance matrix costs more than it saves, so only its diagonal is learned. */
    private static final int MAX_CORRELATED = 16;

    /** Within this many steps of its start a parameter does not move, so that irrelevant ones stay unchanged. */
    private static final double DEAD_ZONE = 0.1;

    private static final double DISTANCE_PENALTY = 0.01;

    /** Hipparchus takes a stop fitness of 0 to mean none. */
    private static final double STOP_FITNESS = Double.MIN_NORMAL;

    private static final double MAX_FITNESS = 1e9;

    private final ParameterSet parameters;
    private final FitObjective objective;
    private final List<FitParameter> varied;
    private double[] best;
    private double bestLoss;

    CmaEsRun(ParameterSet parameters, FitObjective objective, List<FitParameter> varied) {
        this.parameters = parameters;
        this.objective = objective;
        this.varied = varied;
        best = parameters.values();
        bestLoss = objective.loss();
    }

    /** Starts from the parameters' present values, and leaves them at the best that it found. */
    void run(double sigma, RandomGenerator random) {
        int size = varied.size();
        int diagonalOnly = size > MAX_CORRELATED ? 1 : 0;
        DoubleStream start = varied.stream().mapToDouble(it -> it.steps() + DEAD_ZONE * Math.signum(it.steps()));
        try {
            new CMAESOptimizer(GENERATIONS, STOP_FITNESS, /* isActiveCMA= */ true, diagonalOnly, 0, random, false, null)
                    .optimize(
                            new ObjectiveFunction(this::fitness),
                            GoalType.MINIMIZE,
                            new InitialGuess(start.toArray()),
                            SimpleBounds.unbounded(size),
                            new CMAESOptimizer.Sigma(
                                    varied.stream().mapToDouble(it -> sigma).toArray()),
                            new CMAESOptimizer.PopulationSize(8 + (int) (3 * Math.log(size))),
                            MaxEval.unlimited());
        } catch (MathIllegalStateException degenerate) {
            // Its covariance could not be decomposed, which ends the run as convergence would.
        }
        parameters.restore(best);
    }

    private double fitness(double[] point) {
        if (bestLoss == 0 || objective.budget().isSpent()) {
            return 0;
        }
        double distance = 0;
        for (int i = 0; i < point.length; i++) {
            ParameterScale scale = varied.get(i).scale;
            boolean moves = Math.abs(point[i]) > DEAD_ZONE;
            varied.get(i).set(moves ? scale.at(point[i] - Math.copySign(DEAD_ZONE, point[i])) : scale.start());
            distance += Math.abs(point[i]);
        }
        repairCurves();
        double loss = objective.loss();
        if (loss < bestLoss) {
            bestLoss = loss;
            best = parameters.values();
        }
        return loss < MAX_FITNESS ? loss + DISTANCE_PENALTY * distance : MAX_FITNESS;
    }

    /** Pulls invalid curves back to their start. With many curves most samples have one, too many to reject. */
    private void repairCurves() {
        for (double factor : new double[] {0.5, 0.5, 0}) {
            varied.stream()
                    .filter(parameter -> parameter.hasMoved() && !parameters.isValid(parameter))
                    .toList()
                    .forEach(parameter -> parameter.scaleMove(factor));
        }
    }
}
