package dev.ponder.plan;

import dev.ponder.program.CompiledCondition;
import dev.ponder.program.CompiledEffect;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.Expression;
import dev.ponder.score.ExpressionEvaluator;
import java.util.Arrays;

/**
 * The state at some point of a plan, as numbered cells. The agent's inputs come first. Then each slot has its target's inputs,
 * and two cells for each promised value: which promise stands, and what has been added since. Cells below 0 are those of
 * {@link HelperUse}. Changes can be undone.
 */
final class PredictedState {
    final BlackboardCopies boards;

    private final TaskIndex index;
    private final InitialState initial;
    private final int ownSize;
    private final int targetSize;
    private final int slotSize;
    private final double[] components = new double[3];
    private double[] promises;
    private double[] uses = {};

    private int[] changedCells = new int[16];
    private double[] oldValues = new double[16];
    private int changes;
    private int version;
    private boolean loaded;

    PredictedState(TaskIndex index, InitialState initial) {
        this.index = index;
        this.initial = initial;
        boards = new BlackboardCopies(index.design);
        ownSize = boards.own.size();
        targetSize = boards.targetSize();
        slotSize = targetSize + 2 * index.promisedValues.size();
        promises = new double[2 * index.promisedValues.size()];
    }

    /** Returns the slot whose target a condition is about, in a task with that slot. */
    static int slotOf(CompiledCondition condition, int slot) {
        return slot <= 0 || condition.ofGoalTarget() || !condition.value().readsTarget() ? 0 : slot;
    }

    static int slotOf(CompiledEffect effect, int slot) {
        return slot <= 0 || effect.ofGoalTarget() || !effect.input().ofTarget() ? 0 : slot;
    }

    /** Goes back to the initial state. */
    void reset() {
        undoTo(0);
        if (loaded) {
            Arrays.fill(promises, 0);
            Arrays.fill(uses, 0);
        }
        if (loaded || version != initial.version) {
            boards.copy(initial.boards.own, initial.boards.target(0));
            reach(initial.boards.size() - 1);
        }
        version = initial.version;
        loaded = false;
    }

    /** Returns the cell of an input's first number. */
    int cellOf(CompiledInput input, int slot) {
        return input.ofTarget() ? ownSize + reach(slot) * slotSize + input.slot() : input.slot();
    }

    /** Returns the first of a promised value's cells. It holds 0, or 1 more than the position of the promise. */
    int cellOfPromise(int promisedValue, int slot) {
        return ownSize + reach(slot) * slotSize + targetSize + 2 * promisedValue;
    }

    int cellOfUse(int helper) {
        uses = helper < uses.length ? uses : Arrays.copyOf(uses, 2 * helper + 1);
        return ~helper;
    }

    /** Returns what is in {@link #cellOfUse}, which the search reads more often than any other cell. */
    double use(int helper) {
        return helper < uses.length ? uses[helper] : 0;
    }

    double get(int cell) {
        if (cell < ownSize) {
            return cell < 0 ? uses[~cell] : boards.own.get(cell);
        }
        int slot = (cell - ownSize) / slotSize;
        int offset = cell - ownSize - slot * slotSize;
        return offset < targetSize ? boards.board(slot).get(offset) : promises[promiseAt(slot, offset)];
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

    /** Takes the slot of the condition's task. */
    boolean holds(CompiledCondition condition, int slot) {
        if (holdsByValue(condition, slot)) {
            return true;
        }
        int cell = promiseCell(condition, slot);
        return cell >= 0 && promiseIn(cell).promise().implies(condition, get(cell + 1));
    }

    /** Takes a condition that holds, and returns whether the last change of one of its inputs is a reason why. */
    boolean reliesOn(CompiledCondition condition, int slot, CompiledInput input) {
        int cell = promiseCell(condition, slot);
        return cell < 0
                || holdsByValue(condition, slot)
                || promiseIn(cell).changedInputs().get(input.index());
    }

    /** Takes the first cell of a promise that stands. */
    TaskIndex.PostconditionUse promiseIn(int cell) {
        return index.promises.get((int) get(cell) - 1);
    }

    double value(Expression value, int axis, int slot) {
        return ExpressionEvaluator.component(value, axis, boards.own, boards.target(reach(slot)), boards.target(0));
    }

    /** Returns what a simple task costs if it starts now. */
    double cost(CompiledTask task, int slot) {
        double cost = value(task.body().cost(), 0, slot);
        return task.rules().finiteCost() == null || cost > CompiledTask.MIN_COST ? cost : CompiledTask.MIN_COST;
    }

    /** Predicts the end of a task. */
    void finish(CompiledTask task, int slot) {
        for (CompiledEffect effect : task.rules().effects()) {
            apply(effect, slot);
        }
        for (int number : index.promisesOf[task.index()]) {
            CompiledCondition said = index.promises.get(number).promise().conditions()[0];
            if (!initial.lacks(said.value(), slotOf(said, slot))) {
                int cell = cellOfPromise(index.promisedValue[said.index()], slotOf(said, slot));
                set(cell, number + 1);
                set(cell + 1, 0);
            }
        }
    }

    /** Copies the targets that picks have added up to a slot, and returns the slot to read for it. */
    private int reach(int slot) {
        while (boards.size() <= slot) {
            boards.add(initial.boards.target(boards.size()));
        }
        if (slot > 0 && promises.length < (slot + 1) * (slotSize - targetSize)) {
            promises = Arrays.copyOf(promises, 2 * (slot + 1) * (slotSize - targetSize));
        }
        return Math.max(0, slot);
    }

    private int promiseAt(int slot, int offset) {
        return slot * (slotSize - targetSize) + offset - targetSize;
    }

    /** Returns the first cell of the promise that stands about a condition's value, or -1. */
    private int promiseCell(CompiledCondition condition, int slot) {
        int value = index.promisedValue[condition.index()];
        int cell = value < 0 ? -1 : cellOfPromise(value, slotOf(condition, slot));
        return cell < 0 || get(cell) == 0 ? -1 : cell;
    }

    private boolean holdsByValue(CompiledCondition condition, int slot) {
        return condition.accepts(value(condition.value(), 0, slotOf(condition, slot)));
    }

    private void apply(CompiledEffect effect, int taskSlot) {
        CompiledInput input = effect.input();
        double[] numbers = effect.isConstant() ? effect.value().constant() : compute(effect, taskSlot);
        int slot = slotOf(effect, taskSlot);
        int first = cellOf(input, slot);
        for (int i = 0; i < input.width(); i++) {
            set(first + i, effect.adds() ? sum(get(first + i), numbers[i]) : numbers[i]);
        }
        for (int value : index.promisedValuesReading[input.index()]) {
            Expression promised = index.promisedValues.get(value);
            boolean moves = effect.adds() && promised.input() != null && Double.isFinite(numbers[0]);
            int last = !input.ofTarget() && promised.readsTarget() ? boards.size() - 1 : slot;
            for (int about = slot; about <= last; about++) {
                int cell = cellOfPromise(value, about);
                if (get(cell) != 0) {
                    set(cell + 1, moves ? sum(get(cell + 1), numbers[0]) : 0);
                    set(cell, moves ? get(cell) : 0);
                }
            }
        }
    }

    /** A vector with an unknown component is unknown, and so is an option that its input lacks. */
    private double[] compute(CompiledEffect effect, int slot) {
        int values = effect.input().valueCount();
        boolean known = true;
        for (int axis = 0; axis < effect.input().width(); axis++) {
            double number = value(effect.value(), axis, slot) + 0.0;
            known &= values == 0 ? !Double.isNaN(number) : number >= 0 && number < values && number == (int) number;
            components[axis] = number;
        }
        if (!known) {
            Arrays.fill(components, Double.NaN);
        }
        return components;
    }

    /** Sums that differ only by the order of their terms must count as one state. */
    private static double sum(double one, double other) {
        double sum = one + other;
        return Math.abs(sum) < 1e3 ? Math.rint(sum * 1e12) / 1e12 + 0.0 : sum;
    }

    private void store(int cell, double value) {
        if (cell < 0) {
            uses[~cell] = value;
        } else if (cell < ownSize) {
            boards.own.set(cell, value);
        } else {
            int slot = (cell - ownSize) / slotSize;
            int offset = cell - ownSize - slot * slotSize;
            if (offset < targetSize) {
                boards.board(slot).set(offset, value);
            } else {
                promises[promiseAt(slot, offset)] = value;
            }
        }
    }
}
