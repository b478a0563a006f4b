package dev.ponder.plan;

/**
 * A plan's weight is one whole number that orders plans by cost, then by steps, then by the ranks of the targets that it picks and
 * by how many helpers are not simple tasks. The last keeps helpers that cost nothing from being added without end.
 */
final class PlanWeights {
    private static final double STEP_WEIGHT = 1024;
    private static final double COST_WEIGHT = 512 * STEP_WEIGHT;

    /** In billionths. A cost that is a formula is rounded to this, which leaves room in a double for the rest of a weight. */
    private static final double FORMULA_COST_UNIT = 1000;

    private final SearchScope scope;

    private final double costUnit;

    /** The state must be the initial one. */
    PlanWeights(SearchScope scope) {
        this.scope = scope;
        double unit = 0;
        for (GroundTask task : scope.tasks) {
            if (task.isStep()) {
                unit = gcd(
                        unit,
                        task.task.rules().finiteCost() != null
                                ? FORMULA_COST_UNIT
                                : billionths(scope.state.cost(task.task, task.slot)));
            }
        }
        costUnit = Math.max(1, unit);
        for (GroundTask task : scope.tasks) {
            if (task.isStep()) {
                task.leastWeight = ofStep(task, new CostBound(scope.index, scope.state, task.slot).least(task.task));
            }
        }
    }

    /** Returns the greatest common divisor of two whole numbers. */
    static double gcd(double one, double other) {
        return other == 0 ? Math.abs(one) : gcd(other, one % other);
    }

    /** Returns what the start of an item adds to a plan's weight, in the present state. */
    double now(AgendaItem item) {
        boolean varies = item.isStep() && item.task.rules().finiteCost() != null;
        return varies ? ofStep(scope.of(item), scope.state.cost(item.task, item.slot)) : least(item);
    }

    /** Returns the least that it adds in any state. */
    double least(AgendaItem item) {
        if (item.started || item.isPick()) {
            return 0;
        }
        GroundTask task = scope.of(item);
        return item.isStep() ? task.leastWeight : task.rank + (item.helped != null ? 1 : 0);
    }

    /** Returns the least that the steps, the option or the candidate of a task weigh. */
    double leastInside(GroundTask task) {
        if (Double.isNaN(task.leastWeight)) {
            double least = task.isChoice() ? Double.POSITIVE_INFINITY : 0;
            for (GroundTask child : task.children) {
                double weight = child.isStep() ? child.leastWeight : child.rank + leastInside(child);
                least = task.isChoice() ? Math.min(least, weight) : least + weight;
            }
            task.leastWeight = least;
        }
        return task.leastWeight;
    }

    private double ofStep(GroundTask task, double cost) {
        return Math.rint(billionths(cost) / costUnit) * COST_WEIGHT + STEP_WEIGHT + task.rank;
    }

    private static double billionths(double cost) {
        return Math.rint(Math.min(cost, 1e100) * 1e9);
    }
}
