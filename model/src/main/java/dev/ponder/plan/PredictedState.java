package dev.ponder.plan;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Postcondition;
import dev.ponder.score.Blackboard;
import dev.ponder.score.ExpressionEvaluator;
import java.util.Arrays;

/**
 * The state at some point of a plan, as numbered cells: the agent's inputs, the target's, two cells for each promised value (which
 * promise stands, and what has been added since) and one for each task, which {@link HelperUse} keeps. Changes can be undone.
 */
final class PredictedState {
    private final TaskIndex index;
    private final InitialState initial;
    private final Blackboard own;
    private final Blackboard target;
    private final double[] others;
    private final int targetStart;
    private final int othersStart;
    private int[] changedCells = new int[16];
    private double[] oldValues = new double[16];
    private int changes;
    private int version;
    private boolean loaded;

    PredictedState(TaskIndex index, InitialState initial) {
        this.index = index;
        this.initial = initial;
        own = Blackboard.ofAgent(index.design);
        target = own.newTarget(index.design, "", "");
        own.answerWith(initial.own::ask);
        target.answerWith(initial.target::ask);
        targetStart = own.size();
        othersStart = targetStart + target.size();
        others = new double[2 * index.promisedValues.size() + index.tasks.length];
    }

    /** Goes back to the initial state. */
    void reset() {
        undoTo(0);
        if (loaded) {
            Arrays.fill(others, 0);
        }
        if (loaded || version != initial.version) {
            initial.copyTo(own, target);
        }
        version = initial.version;
        loaded = false;
    }

    /** Returns the cell of an input's first number. */
    int cellOf(CompiledInput input) {
        return input.ofTarget() ? targetStart + input.slot() : input.slot();
    }

    /** Returns the first of a promised value's cells. It holds 0, or 1 more than the position of the promise. */
    int cellOfPromise(int promisedValue) {
        return othersStart + 2 * promisedValue;
    }

    int cellOf(CompiledTask task) {
        return othersStart + 2 * index.promisedValues.size() + task.index();
    }

    double get(int cell) {
        if (cell < targetStart) {
            return own.get(cell);
        }
        return cell < othersStart ? target.get(cell - targetStart) : others[cell - othersStart];
    }

    void set(int cell, double value) {
        if (changes == changedCells.length) {
            changedCells = Arrays.copyOf(changedCells, 2 * changes);
            oldValues = Arrays.copyOf(oldValues, 2 * changes);
        }
        changedCells[changes] = cell;
        oldValues[changes++] = get(cell);
        store(cell, value);
    }

    /** Returns a mark for {@link #undoTo}. */
    int mark() {
        return changes;
    }

    void undoTo(int mark) {
        while (changes > mark) {
            changes--;
            store(changedCells[changes], oldValues[changes]);
        }
    }

    /** Overwrites some cells, in a way that only {@link #reset} undoes. */
    void load(int[] cells, double[] values) {
        undoTo(0);
        loaded = true;
        for (int i = 0; i < cells.length; i++) {
            store(cells[i], values[i]);
        }
    }

    boolean holds(CompiledCondition condition) {
        if (holdsByValue(condition)) {
            return true;
        }
        int value = index.promisedValue[condition.index()];
        int promise = value < 0 ? 0 : (int) others[2 * value];
        return promise > 0 && index.promises.get(promise - 1).promise().implies(condition, others[2 * value + 1]);
    }

    /** Takes a condition that holds, and returns whether the last change of one of its inputs is a reason why. */
    boolean reliesOn(CompiledCondition condition, CompiledInput input) {
        int value = index.promisedValue[condition.index()];
        int promise = value < 0 ? 0 : (int) others[2 * value];
        return promise == 0
                || holdsByValue(condition)
                || index.promises.get(promise - 1).changedInputs().get(input.index());
    }

    /** Predicts the end of a task. */
    void finish(CompiledTask task) {
        for (CompiledEffect effect : task.rules().effects()) {
            apply(effect);
        }
        for (int number : index.promisesOf[task.index()]) {
            Postcondition promise = index.promises.get(number).promise();
            if (!initial.lacks(promise.value())) {
                int cell = cellOfPromise(index.promisedValue[promise.conditions()[0].index()]);
                set(cell, number + 1);
                set(cell + 1, 0);
            }
        }
    }

    private boolean holdsByValue(CompiledCondition condition) {
        return ExpressionEvaluator.holds(condition, own, initial.realTarget != null ? target : null);
    }

    private void apply(CompiledEffect effect) {
        double[] numbers = effect.value().constant();
        int first = cellOf(effect.input());
        for (int i = 0; i < numbers.length; i++) {
            set(first + i, effect.adds() ? sum(get(first + i), numbers[i]) : numbers[i]);
        }
        for (int value : index.promisedValuesReading[effect.input().index()]) {
            int cell = cellOfPromise(value);
            if (get(cell) == 0) {
                continue;
            }
            if (effect.adds() && index.promisedValues.get(value).input() != null) {
                set(cell + 1, sum(get(cell + 1), numbers[0]));
            } else {
                set(cell, 0);
                set(cell + 1, 0);
            }
        }
    }

    /** Sums that differ only by the order of their terms must count as one state. */
    private static double sum(double one, double other) {
        double sum = one + other;
        return Math.abs(sum) < 1e3 ? Math.rint(sum * 1e12) / 1e12 + 0.0 : sum;
    }

    private void store(int cell, double value) {
        if (cell < targetStart) {
            own.set(cell, value);
        } else if (cell < othersStart) {
            target.set(cell - targetStart, value);
        } else {
            others[cell - othersStart] = value;
        }
    }
}
