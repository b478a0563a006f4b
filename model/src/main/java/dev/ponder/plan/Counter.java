package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.Comparison;
import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.TaskKind;
import dev.ponder.program.Tolerance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A number that tasks add to, seen from one side: its values are multiplied by a sign, so that every condition that it stands for
 * asks for at least so much.
 */
final class Counter {
    private final SearchScope scope;
    private final CompiledInput input;
    private final int sign;
    private final int cell;
    private final double start;
    /** What every change is a multiple of, or 0. */
    private final double stride;
    /** What it can never fall below. */
    final double floor;

    private final Map<Integer, Double> gainsInside = new HashMap<>();

    /** Takes the tasks of the scope that change the input. The state must be the initial one. */
    Counter(SearchScope scope, CompiledInput input, int sign, List<CompiledTask> changers) {
        this.scope = scope;
        this.input = input;
        this.sign = sign;
        cell = scope.state.cellOf(input);
        start = value(scope.state);
        double thousandths = 0;
        for (CompiledTask task : changers) {
            double change = 1000 * (amount(task) - (adds(task) ? 0 : start));
            boolean whole = Math.abs(change - Math.rint(change)) < 1e-9 && thousandths >= 0;
            thousandths = whole ? SearchScope.gcd(thousandths, Math.rint(change)) : -1;
        }
        stride = Math.max(0, thousandths / 1000);
        double lowest = start;
        for (CompiledTask task : changers) {
            // Inside a task with steps, it may have changed since the conditions were checked.
            double before = task.body().children().length > 0
                    ? Double.NEGATIVE_INFINITY
                    : demand(scope.index.needs[task.index()]);
            lowest = Math.min(lowest, !adds(task) ? amount(task) : amount(task) < 0 ? before + amount(task) : lowest);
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
    double demand(CompiledCondition[] conditions) {
        double least = Double.NEGATIVE_INFINITY;
        for (CompiledCondition condition : conditions) {
            Comparison op = condition.op();
            if (condition.value().input() == input && !(sign > 0 ? op.allowsBelow() : op.allowsAbove())) {
                double slack = Double.isFinite(condition.constant()) ? Tolerance.of(condition.constant()) : 0;
                double edge = sign * condition.constant() + (op.allowsEqual() ? -slack : slack);
                least = Math.max(
                        least, stride == 0 ? edge : start + stride * Math.ceil((edge - start - 1e-11) / stride));
            }
        }
        return least;
    }

    /** Returns the most that a task's own end can add. */
    double gain(CompiledTask task) {
        return TaskIndex.effectOn(task, input) == null ? 0 : adds(task) ? amount(task) : amount(task) - floor;
    }

    /** Returns the most that a task's steps or its option can add. */
    double gainInside(CompiledTask task) {
        Double known = scope.index.changesInside[task.index()] ? gainsInside.get(task.index()) : Double.valueOf(0);
        if (known == null) {
            boolean choice = task.kind() == TaskKind.ABSTRACT;
            double most = choice ? -Double.MAX_VALUE : 0;
            for (int position : task.body().children()) {
                if (scope.whole.get(position)) {
                    CompiledTask child = scope.index.tasks[position];
                    double gain = gain(child) + gainInside(child);
                    most = choice ? Math.max(most, gain) : most + gain;
                }
            }
            known = most;
            gainsInside.put(task.index(), known);
        }
        return known;
    }

    private boolean adds(CompiledTask task) {
        return requireNonNull(TaskIndex.effectOn(task, input)).adds();
    }

    private double amount(CompiledTask task) {
        return sign * requireNonNull(TaskIndex.effectOn(task, input)).value().constant()[0];
    }
}
