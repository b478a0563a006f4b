package dev.ponder.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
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
        BitSet seen = new BitSet();
        for (GroundTask task : scope.tasks) {
            for (GroundTask.Change change : task.changes) {
                int input = change.input().index();
                if (scope.variables.get(input)
                        && (ignored == null || !ignored.get(input))
                        && !seen.get(change.cell())) {
                    seen.set(change.cell());
                    for (int i = 0; i < change.input().width(); i++) {
                        kept.push(change.cell() + i);
                    }
                    if (ignored != null && hasRange(scope, change)) {
                        ranges.add(range(scope, change.input(), change.cell()));
                    }
                }
            }
        }
        for (GroundCondition condition : scope.conditions) {
            int cell = promiseCell(scope, condition);
            if (cell >= 0 && !seen.get(cell) && !isWaived(condition.condition, condition.slot)) {
                seen.set(cell);
                kept.push(cell);
                kept.push(cell + 1);
            }
        }
        helperUse.addCells(kept);
        cells = kept.toArray();
    }

    boolean isExact() {
        return ignored == null;
    }

    /** Takes the slot of the condition's task. */
    boolean holds(CompiledCondition condition, int slot) {
        return isWaived(condition, slot) || state.holds(condition, slot);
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

    private boolean isWaived(CompiledCondition condition, int slot) {
        if (ignored == null) {
            return false;
        }
        for (CompiledInput input : condition.value().reads()) {
            if (ignored.get(input.index())
                    || state.get(state.cellOf(input, PredictedState.slotOf(condition, slot))) == ANYTHING) {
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

    private int promiseCell(SearchScope scope, GroundCondition condition) {
        int value = scope.index.promisedValue[condition.condition.index()];
        return value < 0 ? -1 : state.cellOfPromise(value, condition.slot);
    }

    /** A number keeps its exact value if it goes into an effect or comes out of a formula, or is read for another target. */
    private static boolean hasRange(SearchScope scope, GroundTask.Change counter) {
        CompiledInput input = counter.input();
        boolean plain = input.type() == InputType.NUMBER;
        for (GroundTask task : scope.tasks) {
            GroundTask.Change change = task.changeOf(counter.cell());
            plain &= change == null || !change.computed();
            for (CompiledEffect effect : task.task.rules().effects()) {
                plain &= !Arrays.asList(effect.value().reads()).contains(input);
            }
        }
        for (GroundCondition condition : scope.conditions) {
            plain &= !input.ofTarget() || condition.slot == counter.slot() || !condition.reads(counter);
        }
        scope.work.spend(scope.tasks.size() + scope.conditions.size());
        return plain;
    }

    private Range range(SearchScope scope, CompiledInput input, int cell) {
        DoubleSummaryStatistics named = new DoubleSummaryStatistics();
        DoubleSummaryStatistics amounts = new DoubleSummaryStatistics();
        DoubleConsumer name = number -> named.accept(Double.isFinite(number) ? number : 0);
        name.accept(state.get(cell));
        amounts.accept(0);
        boolean periodic = false;
        int promised = -1;
        for (GroundCondition condition : scope.conditions) {
            if (condition.cell == cell) {
                name.accept(condition.constant);
                promised = Math.max(promised, promiseCell(scope, condition));
            } else if (condition.input != input) {
                periodic |= Arrays.asList(condition.condition.value().reads()).contains(input);
            }
        }
        for (GroundTask task : scope.changers(input, cell)) {
            GroundTask.Change change = requireNonNull(task.changeOf(cell));
            if (change.adds() && Double.isFinite(change.amount())) {
                amounts.accept(change.amount());
            } else {
                name.accept(change.amount());
            }
            for (CompiledCondition post : task.task.rules().post()) {
                if (post.value().input() == input) {
                    name.accept(post.constant());
                }
            }
        }
        double margin =
                amounts.getMax() - amounts.getMin() + 2 * Tolerance.of(Math.max(named.getMax(), -named.getMin()));
        return new Range(
                cell,
                promised,
                named.getMin() - margin,
                named.getMax() + margin,
                periodic || amounts.getMax() > 0,
                periodic || amounts.getMin() < 0);
    }
}
