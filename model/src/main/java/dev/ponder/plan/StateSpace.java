package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.InputType;
import dev.ponder.program.Tolerance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The states that a search tells apart. An abstraction has fewer, and lets more conditions pass: it ignores some inputs, and keeps
 * each counter within a range. If it has no plan, there is none.
 */
final class StateSpace {
    /** A counter that has left its range and could come back anywhere. Adding to this number does not change it. */
    private static final double ANYTHING = -Double.MAX_VALUE;

    /** Beyond its range, no condition tells two values of a counter apart. */
    private record Range(int cell, int promiseCell, double low, double high, boolean rises, boolean falls) {}

    /** The cells that make up a state. */
    final int[] cells;

    private final PredictedState state;
    private final @Nullable BitSet ignored;
    private final List<Range> ranges = new ArrayList<>();

    /** Takes the inputs to ignore, or null for the exact states. The state must be the initial one. */
    StateSpace(SearchScope scope, HelperUse helperUse, @Nullable BitSet ignored) {
        state = scope.state;
        this.ignored = ignored;
        IntStack kept = new IntStack();
        BitSet promised = new BitSet();
        for (int at = scope.variables.nextSetBit(0); at >= 0; at = scope.variables.nextSetBit(at + 1)) {
            CompiledInput input = scope.index.design.inputs()[at];
            if (ignored == null || !ignored.get(at)) {
                for (int i = 0; i < input.width(); i++) {
                    kept.push(state.cellOf(input) + i);
                }
                if (ignored != null && input.type() == InputType.NUMBER) {
                    ranges.add(range(scope, input));
                }
            }
        }
        for (CompiledCondition condition : scope.conditions) {
            int value = scope.index.promisedValue[condition.index()];
            if (value >= 0 && !promised.get(value) && !isWaived(condition)) {
                promised.set(value);
                kept.push(state.cellOfPromise(value));
                kept.push(state.cellOfPromise(value) + 1);
            }
        }
        helperUse.addCells(kept);
        cells = kept.toArray();
    }

    boolean isExact() {
        return ignored == null;
    }

    boolean holds(CompiledCondition condition) {
        return isWaived(condition) || state.holds(condition);
    }

    /** Writes the present state's cells. */
    void save(double[] values) {
        for (int i = 0; i < ranges.size(); i++) {
            Range range = ranges.get(i);
            confine(range, range.cell, range.low, range.high);
            if (range.promiseCell >= 0) {
                confine(range, range.promiseCell + 1, range.low - range.high, range.high - range.low);
            }
        }
        for (int i = 0; i < cells.length; i++) {
            values[i] = state.get(cells[i]);
        }
    }

    private boolean isWaived(CompiledCondition condition) {
        if (ignored == null) {
            return false;
        }
        for (CompiledInput input : condition.value().reads()) {
            if (ignored.get(input.index()) || state.get(state.cellOf(input)) == ANYTHING) {
                return true;
            }
        }
        return false;
    }

    private void confine(Range range, int cell, double low, double high) {
        double value = state.get(cell);
        if (Double.isInfinite(value) || value == ANYTHING || !(value < low || value > high)) {
            return;
        }
        if (value < low ? range.rises : range.falls) {
            state.set(range.cell, ANYTHING);
            if (range.promiseCell >= 0) {
                state.set(range.promiseCell, 0);
                state.set(range.promiseCell + 1, 0);
            }
        } else {
            state.set(cell, value < low ? low : high);
        }
    }

    private Range range(SearchScope scope, CompiledInput input) {
        DoubleSummaryStatistics named = new DoubleSummaryStatistics();
        DoubleSummaryStatistics amounts = new DoubleSummaryStatistics();
        DoubleConsumer name = number -> named.accept(Double.isFinite(number) ? number : 0);
        name.accept(state.get(state.cellOf(input)));
        amounts.accept(0);
        boolean periodic = false;
        int promised = -1;
        for (CompiledCondition condition : scope.conditions) {
            if (condition.value().input() == input) {
                name.accept(condition.constant());
                promised = scope.index.promisedValue[condition.index()];
            } else {
                periodic |= Arrays.asList(condition.value().reads()).contains(input);
            }
        }
        for (CompiledTask task : scope.changers(input)) {
            CompiledEffect effect = requireNonNull(TaskIndex.effectOn(task, input));
            (effect.adds() ? amounts : name).accept(effect.value().constant()[0]);
            for (CompiledCondition post : task.rules().post()) {
                if (post.value().input() == input) {
                    name.accept(post.constant());
                }
            }
        }
        double margin =
                amounts.getMax() - amounts.getMin() + 2 * Tolerance.of(Math.max(named.getMax(), -named.getMin()));
        return new Range(
                state.cellOf(input),
                promised < 0 ? -1 : state.cellOfPromise(promised),
                named.getMin() - margin,
                named.getMax() + margin,
                periodic || amounts.getMax() > 0,
                periodic || amounts.getMin() < 0);
    }
}
