package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.Comparison;
import dev.ponder.program.Tolerance;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * A number that tasks add to, seen from one side: its values are multiplied by a sign, so that every condition that it stands for
 * asks for at least so much.
 */
final class Counter {
    private final int sign;
    private final int cell;
    private final double start;

    /** What every change is a multiple of, or 0. */
    private final double stride;

    /** What it can never fall below. It is NaN if a task may make the counter unknown, or changes it by a formula. */
    final double floor;

    private final IdentityHashMap<GroundTask, Double> gainsInside = new IdentityHashMap<>();

    /** Takes the tasks of the scope that change the cell. The state must be the initial one. */
    Counter(PredictedState state, int cell, int sign, List<GroundTask> changers) {
        this.sign = sign;
        this.cell = cell;
        start = value(state);
        double thousandths = 0;
        for (GroundTask task : changers) {
            double change = 1000 * (amount(task) - (adds(task) ? 0 : start));
            boolean whole = Math.abs(change - Math.rint(change)) < 1e-9 && thousandths >= 0;
            thousandths = whole ? PlanWeights.gcd(thousandths, Math.rint(change)) : -1;
        }
        stride = Math.max(0, thousandths / 1000);
        double lowest = start;
        for (GroundTask task : changers) {
            // Inside a task with steps, it may have changed since the conditions were checked.
            double before = task.task.body().children().length > 0 ? Double.NEGATIVE_INFINITY : demand(task.needs);
            lowest = Math.min(lowest, !adds(task) ? amount(task) : amount(task) >= 0 ? lowest : before + amount(task));
        }
        floor = lowest;
    }

    /** Returns whether it is a known and finite number throughout. */
    boolean isKnown() {
        return Double.isFinite(start) && !Double.isNaN(floor);
    }

    double value(PredictedState state) {
        return sign * state.get(cell);
    }

    /** Returns the least value with which those conditions can hold. */
    double demand(GroundCondition[] conditions) {
        double least = Double.NEGATIVE_INFINITY;
        for (GroundCondition condition : conditions) {
            Comparison op = condition.op;
            if (condition.cell == cell && !(sign > 0 ? op.allowsBelow() : op.allowsAbove())) {
                double slack = Double.isFinite(condition.constant) ? Tolerance.of(condition.constant) : 0;
                double edge = sign * condition.constant + (op.allowsEqual() ? -slack : slack);
                least = Math.max(
                        least, stride == 0 ? edge : start + stride * Math.ceil((edge - start - 1e-11) / stride));
            }
        }
        return least;
    }

    /** Returns the most that a task's own end can add. */
    double gain(GroundTask task) {
        return task.changeOf(cell) == null ? 0 : adds(task) ? amount(task) : amount(task) - floor;
    }

    /** Returns the most that a task's steps, its option or its candidate can add. */
    double gainInside(GroundTask task) {
        Double known = task.children.isEmpty() ? Double.valueOf(0) : gainsInside.get(task);
        if (known == null) {
            double most = task.isChoice() ? -Double.MAX_VALUE : 0;
            for (GroundTask child : task.children) {
                double gain = gain(child) + gainInside(child);
                most = task.isChoice() ? Math.max(most, gain) : most + gain;
            }
            known = most;
            gainsInside.put(task, known);
        }
        return known;
    }

    private boolean adds(GroundTask task) {
        return requireNonNull(task.changeOf(cell)).adds();
    }

    private double amount(GroundTask task) {
        return sign * requireNonNull(task.changeOf(cell)).amount();
    }
}
