#nullable enable

using System;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>
    /// The state at some point of a plan, as numbered cells. The agent's inputs come first. Then each slot has its
    /// target's inputs, and for each promised value which promise stands and what has been added since. Cells below
    /// 0 are for the use of helpers. Changes can be undone.
    /// </summary>
    internal sealed class PredictedState
    {
        private readonly BlackboardCopies boards;
        private readonly Blackboard own;
        private readonly TaskIndex index;
        private readonly InitialState initial;
        private readonly int ownSize;
        private readonly int targetSize;
        private readonly int promiseSize;
        private readonly int slotSize;
        private readonly double[] components = new double[3];
        private double[] promises;
        private double[] uses = Array.Empty<double>();
        private (int Cell, double Value)[] undo = new (int, double)[16];
        private int version;
        private bool loaded;

        public PredictedState(TaskIndex index, InitialState initial)
        {
            this.index = index;
            this.initial = initial;
            boards = new BlackboardCopies(index.Design);
            own = boards.Own;
            ownSize = index.Design.OwnDefaults.Length;
            targetSize = index.Design.TargetDefaults.Length;
            promiseSize = 2 * index.PromisedValues.Length;
            slotSize = targetSize + promiseSize;
            promises = new double[promiseSize];
        }

        /// <summary>What to undo to, to get back to the present state.</summary>
        public int Mark { get; private set; }

        public double this[int cell]
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => (uint)cell < (uint)ownSize ? own[cell] : Fetch(cell);
            set
            {
                if (Mark == undo.Length)
                {
                    Array.Resize(ref undo, 2 * Mark);
                }

                ref (int Cell, double Value) entry = ref undo[Mark++];
                entry.Cell = cell;
                entry.Value = this[cell];
                Store(cell, value);
            }
        }

        /// <summary>Returns the slot whose target a condition is about, in a task with that slot.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int SlotOf(CompiledCondition condition, int slot) =>
            slot <= 0 || condition.OfGoalTarget || !condition.Value.ReadsTarget ? 0 : slot;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int SlotOf(CompiledEffect effect, int slot) =>
            slot <= 0 || effect.OfGoalTarget || !effect.Input.OfTarget ? 0 : slot;

        /// <summary>Goes back to the initial state.</summary>
        public void Reset()
        {
            UndoTo(0);
            if (loaded)
            {
                Array.Clear(promises, 0, promises.Length);
                Array.Clear(uses, 0, uses.Length);
            }
            if (loaded || version != initial.Version)
            {
                boards.Take(initial.Boards.Own, initial.Boards.Target(0));
                Reach(initial.Boards.Count - 1);
            }
            version = initial.Version;
            loaded = false;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int CellOf(CompiledInput input, int slot) =>
            input.OfTarget ? ownSize + Reach(slot) * slotSize + input.Slot : input.Slot;

        /// <summary>
        /// Returns the first of a promised value's cells. It holds 0, or 1 more than the position of the promise.
        /// </summary>
        public int CellOfPromise(int promisedValue, int slot) =>
            ownSize + Reach(slot) * slotSize + targetSize + 2 * promisedValue;

        public int CellOfUse(int helper)
        {
            if (helper >= uses.Length)
            {
                Array.Resize(ref uses, 2 * helper + 1);
            }

            return ~helper;
        }

        public int Use(int helper) => helper < uses.Length ? (int)uses[helper] : 0;

        public void UndoTo(int mark)
        {
            while (Mark > mark)
            {
                Mark--;
                Store(undo[Mark].Cell, undo[Mark].Value);
            }
        }

        /// <summary>Overwrites some cells, in a way that only a reset undoes.</summary>
        public void Load(Span<int> cells, double[] values)
        {
            UndoTo(0);
            loaded = true;
            for (int i = 0; i < cells.Length; i++)
            {
                Store(cells[i], values[i]);
            }
        }

        /// <summary>Takes the slot of the condition's task.</summary>
        public bool Holds(CompiledCondition condition, int slot)
        {
            if (HoldsByValue(condition, slot))
            {
                return true;
            }

            int cell = PromiseCell(condition, slot);
            return cell >= 0 && index.Promises[(int)this[cell] - 1].Said.Implies(condition, this[cell + 1]);
        }

        /// <summary>
        /// Takes a condition that holds, and returns whether the last change of one of its inputs is a reason why.
        /// </summary>
        public bool ReliesOn(CompiledCondition condition, int slot, CompiledInput input)
        {
            int cell = PromiseCell(condition, slot);
            return cell < 0
                || HoldsByValue(condition, slot)
                || index.Promises[(int)this[cell] - 1].ChangedInputs[input.Index];
        }

        public double Value(Expression value, int axis, int slot) =>
            ExpressionEvaluator.Component(value, axis, own, boards.Target(Reach(slot)), boards.Target(0));

        /// <summary>Returns what a simple task costs if it starts now.</summary>
        public double Cost(CompiledTask task, int slot)
        {
            double cost = Value(task.Cost, 0, slot);
            return task.FiniteCost == null || cost > CompiledTask.MinCost ? cost : CompiledTask.MinCost;
        }

        /// <summary>Predicts the end of a task.</summary>
        public void Finish(CompiledTask task, int slot)
        {
            foreach (CompiledEffect effect in task.Effects)
            {
                Apply(effect, slot);
            }

            foreach (int number in index.PromisesOf[task.Index])
            {
                CompiledCondition said = index.Promises[number].Said.Conditions[0];
                if (!initial.Lacks(said.Value, SlotOf(said, slot)))
                {
                    int cell = CellOfPromise(index.PromisedValue[said.Index], SlotOf(said, slot));
                    this[cell] = number + 1;
                    this[cell + 1] = 0;
                }
            }
        }

        /// <summary>Sums that differ only by the order of their terms must count as one state.</summary>
        private static double Sum(double one, double other)
        {
            double sum = one + other;
            return Math.Abs(sum) < 1e3 ? WithoutNegativeZero(Doubles.Rint(sum * 1e12) / 1e12) : sum;
        }

        private static double WithoutNegativeZero(double number) => number == 0 ? 0 : number;

        /// <summary>
        /// Copies the targets that picks have added up to a slot, and returns the slot to read for it.
        /// </summary>
        private int Reach(int slot)
        {
            if (slot <= 0)
            {
                return 0;
            }

            while (boards.Count <= slot)
            {
                boards.Add(initial.Boards.Target(boards.Count));
            }

            if (promises.Length < (slot + 1) * promiseSize)
            {
                Array.Resize(ref promises, 2 * (slot + 1) * promiseSize);
            }

            return slot;
        }

        /// <summary>Returns the first cell of the promise that stands about a condition's value, or -1.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private int PromiseCell(CompiledCondition condition, int slot)
        {
            int value = index.PromisedValue[condition.Index];
            int cell = value < 0 ? -1 : CellOfPromise(value, SlotOf(condition, slot));
            return cell < 0 || this[cell] == 0 ? -1 : cell;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private bool HoldsByValue(CompiledCondition condition, int slot)
        {
            Expression value = condition.Value;
            return condition.Accepts(
                value.OwnSlot >= 0 ? own[value.OwnSlot] : Value(value, 0, SlotOf(condition, slot)));
        }

        private void Apply(CompiledEffect effect, int taskSlot)
        {
            CompiledInput input = effect.Input;
            double[] numbers = effect.IsConstant ? effect.Value.Constant : Compute(effect, taskSlot);
            int slot = SlotOf(effect, taskSlot);
            int first = CellOf(input, slot);
            for (int i = 0; i < input.Width; i++)
            {
                this[first + i] = effect.Adds ? Sum(this[first + i], numbers[i]) : numbers[i];
            }

            foreach (int value in index.PromisedValuesReading[input.Index])
            {
                Expression promised = index.PromisedValues[value];
                bool moves = effect.Adds && promised.Input != null && double.IsFinite(numbers[0]);
                int last = !input.OfTarget && promised.ReadsTarget ? boards.Count - 1 : slot;
                for (int about = slot; about <= last; about++)
                {
                    int cell = CellOfPromise(value, about);
                    if (this[cell] != 0)
                    {
                        this[cell + 1] = moves ? Sum(this[cell + 1], numbers[0]) : 0;
                        this[cell] = moves ? this[cell] : 0;
                    }
                }
            }
        }

        /// <summary>A vector with an unknown component is unknown, and so is an option that its input lacks.</summary>
        private double[] Compute(CompiledEffect effect, int slot)
        {
            bool known = true;
            for (int axis = 0; axis < effect.Input.Width; axis++)
            {
                double number = components[axis] = WithoutNegativeZero(Value(effect.Value, axis, slot));
                known &= !double.IsNaN(number) && TableReader.IsWithin(number, effect.Input.ValueCount);
            }
            if (!known)
            {
                Array.Fill(components, double.NaN);
            }

            return components;
        }

        private double Fetch(int cell)
        {
            if (cell < 0)
            {
                return uses[~cell];
            }

            int slot = Math.DivRem(cell - ownSize, slotSize, out int offset);
            return offset < targetSize
                ? boards.Board(slot)[offset]
                : promises[slot * promiseSize + offset - targetSize];
        }

        private void Store(int cell, double value)
        {
            if (cell < 0)
            {
                uses[~cell] = value;
            }
            else if (cell < ownSize)
            {
                own[cell] = value;
            }
            else
            {
                int slot = Math.DivRem(cell - ownSize, slotSize, out int offset);
                if (offset < targetSize)
                {
                    boards.Board(slot)[offset] = value;
                }
                else
                {
                    promises[slot * promiseSize + offset - targetSize] = value;
                }
            }
        }
    }
}
