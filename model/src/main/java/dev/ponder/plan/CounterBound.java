package dev.ponder.plan;

import dev.ponder.program.CompiledInput;
import dev.ponder.program.InputType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The least that helpers must cost for the counters to add up, whatever their order: a linear program over how often each is
 * used. This is what sees that a plank takes half a log, or that buying iron costs more than smelting it.
 */
final class CounterBound {
    private static final int MAX_COUNTERS = 48;
    /** Rows are scaled so that one helper adds at most 1, and no plan has this many helpers. */
    private static final double OUT_OF_REACH = 10 * Planner.MAX_TASKS;

    final List<Counter> counters = new ArrayList<>();
    private final double[] weights;
    private final double[][] gains;
    private final double[] scales;
    private final double[] demands;
    private final DualSimplex simplex;

    /** Takes the weight of each helper. The state must be the initial one. */
    CounterBound(SearchScope scope, double[] weights) {
        this.weights = weights;
        List<double[]> rows = new ArrayList<>();
        for (Counter counter : candidates(scope)) {
            double[] row = new double[weights.length];
            Arrays.setAll(row, i -> counter.gain(scope.helpers.get(i)) + counter.gainInside(scope.helpers.get(i)));
            if (counter.isKnown() && Double.isFinite(largest(row))) {
                counters.add(counter);
                rows.add(row);
            }
        }
        gains = rows.toArray(new double[0][]);
        scales = new double[gains.length];
        demands = new double[gains.length];
        for (int row = 0; row < gains.length; row++) {
            scales[row] = largest(gains[row]) == 0 ? 1 : largest(gains[row]);
            for (int helper = 0; helper < weights.length; helper++) {
                gains[row][helper] /= scales[row];
            }
        }
        simplex = new DualSimplex(gains, weights);
    }

    /**
     * Returns the bound, or infinity if the counters cannot add up.
     *
     * @param wanted for each counter, what its present value and the helpers must come to
     */
    double bound(double[] wanted, PredictedState state, Budget work) {
        for (int row = 0; row < demands.length; row++) {
            double demand = (wanted[row] - counters.get(row).value(state)) / scales[row];
            demands[row] = demand > -OUT_OF_REACH ? Math.min(demand, OUT_OF_REACH) : -OUT_OF_REACH;
        }
        if (!simplex.solve(demands, work)) {
            return Double.POSITIVE_INFINITY;
        }
        double bound = 0;
        for (int row = 0; row < demands.length; row++) {
            bound += simplex.price(row) * demands[row];
        }
        return bound;
    }

    /** Writes how much of each helper's weight the last bound has not counted. */
    void uncounted(double[] costs, Budget work) {
        System.arraycopy(weights, 0, costs, 0, costs.length);
        for (int row = 0; row < gains.length; row++) {
            double price = simplex.price(row);
            for (int helper = 0; price > 0 && helper < costs.length; helper++) {
                costs[helper] -= price * gains[row][helper];
            }
        }
        for (int helper = 0; helper < costs.length; helper++) {
            costs[helper] = costs[helper] < 1e-9 * weights[helper] ? 0 : Math.min(costs[helper], weights[helper]);
        }
        work.spend(gains.length * costs.length / 4);
    }

    private static double largest(double[] row) {
        double largest = 0;
        for (double gain : row) {
            largest = Math.max(largest, Math.abs(gain));
        }
        return largest;
    }

    private static List<Counter> candidates(SearchScope scope) {
        List<Counter> found = new ArrayList<>();
        BitSet seen = new BitSet();
        for (GroundCondition condition : scope.conditions) {
            CompiledInput input = condition.input;
            for (int side = 0; side < 2 && input != null && input.type() == InputType.NUMBER; side++) {
                boolean bounded = !(side == 0 ? condition.op.allowsBelow() : condition.op.allowsAbove());
                if (bounded && !seen.get(2 * condition.cell + side) && found.size() < MAX_COUNTERS) {
                    seen.set(2 * condition.cell + side);
                    List<GroundTask> changers = scope.changers(input, condition.cell);
                    if (!changers.isEmpty()) {
                        found.add(new Counter(scope.state, condition.cell, 1 - 2 * side, changers));
                    }
                }
            }
        }
        return found;
    }
}
