#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// The states that a search tells apart. An abstraction has fewer: it ignores some inputs, and keeps each
    /// counter within a range. If it has no plan, there is none.
    /// </summary>
    internal sealed class StateSpace
    {
        /// <summary>
        /// A counter that has left its range and could come back anywhere. Adding to this number does not change it.
        /// </summary>
        private const double Anything = double.MinValue;

        /// <summary>The cells that make up a state.</summary>
        public readonly IntStack Cells = new();

        private readonly SearchScope scope;
        private readonly PredictedState state;
        private readonly HelperUse helperUse;
        private readonly List<CounterRange> ranges = new();
        private readonly BitSet seen = new();
        private BitSet? ignored;

        public StateSpace(SearchScope scope, HelperUse helperUse)
        {
            this.scope = scope;
            this.helperUse = helperUse;
            state = scope.State;
        }

        public bool IsExact => ignored == null;

        /// <summary>
        /// Takes the inputs to ignore, or null for the exact states. The state must be the initial one.
        /// </summary>
        public void Start(BitSet? ignoredInputs)
        {
            ignored = ignoredInputs;
            Cells.Clear();
            ranges.Clear();
            seen.Clear();
            foreach (GroundTask task in scope.Tasks)
            {
                foreach (Change change in task.Changes)
                {
                    if (scope.Variables[change.Input.Index]
                        && ignored?[change.Input.Index] != true
                        && !seen[change.Cell])
                    {
                        seen[change.Cell] = true;
                        for (int i = 0; i < change.Input.Width; i++)
                        {
                            Cells.Push(change.Cell + i);
                        }

                        if (ignored != null && HasRange(change))
                        {
                            ranges.Add(RangeOf(change.Input, change.Cell));
                        }
                    }
                }
            }

            foreach (GroundCondition condition in scope.Conditions)
            {
                int cell = PromiseCell(condition);
                if (cell >= 0 && !seen[cell] && !IsWaived(condition.Condition, condition.Slot))
                {
                    seen[cell] = true;
                    Cells.Push(cell);
                    Cells.Push(cell + 1);
                }
            }
            helperUse.AddCells(Cells);
        }

        public bool Holds(CompiledCondition condition, int slot) =>
            IsWaived(condition, slot) || state.Holds(condition, slot);

        /// <summary>Writes the present state's cells.</summary>
        public void Save(double[] values)
        {
            foreach (CounterRange range in ranges)
            {
                Confine(range, range.Cell, range.Low, range.High);
                if (range.PromiseCell >= 0)
                {
                    Confine(range, range.PromiseCell + 1, range.Low - range.High, range.High - range.Low);
                }
            }
            for (int i = 0; i < Cells.Count; i++)
            {
                values[i] = state[Cells[i]];
            }
        }

        private static void Widen(ref (double Least, double Most) span, double number)
        {
            double finite = double.IsFinite(number) ? number : 0;
            span = (Math.Min(span.Least, finite), Math.Max(span.Most, finite));
        }

        private bool IsWaived(CompiledCondition condition, int slot)
        {
            if (ignored == null)
            {
                return false;
            }

            foreach (CompiledInput input in condition.Value.Reads)
            {
                if (ignored[input.Index]
                    || state[state.CellOf(input, PredictedState.SlotOf(condition, slot))] == Anything)
                {
                    return true;
                }
            }

            return false;
        }

        private void Confine(CounterRange range, int cell, double low, double high)
        {
            double value = state[cell];
            if (double.IsInfinity(value) || value == Anything || !(value < low || value > high))
            {
                return;
            }

            if (value < low ? range.Rises : range.Falls)
            {
                state[range.Cell] = Anything;
                if (range.PromiseCell >= 0)
                {
                    state[range.PromiseCell] = state[range.PromiseCell + 1] = 0;
                }
            }
            else
            {
                state[cell] = value < low ? low : high;
            }
        }

        private int PromiseCell(GroundCondition condition)
        {
            int value = scope.Index.PromisedValue[condition.Condition.Index];
            return value < 0 ? -1 : state.CellOfPromise(value, condition.Slot);
        }

        /// <summary>
        /// A number keeps its exact value if it goes into an effect, comes out of a formula or is read for another
        /// target.
        /// </summary>
        private bool HasRange(Change counter)
        {
            CompiledInput input = counter.Input;
            bool plain = input.Type == InputType.Number;
            foreach (GroundTask task in scope.Tasks)
            {
                plain &= task.ChangeOf(counter.Cell) is not { Computed: true };
                foreach (CompiledEffect effect in task.Task.Effects)
                {
                    plain &= !effect.Value.DependsOn(input);
                }
            }
            foreach (GroundCondition condition in scope.Conditions)
            {
                plain &= !input.OfTarget || condition.Slot == counter.Slot || !condition.Reads(counter);
            }

            scope.Work.Spend(scope.Tasks.Count + scope.Conditions.Count);
            return plain;
        }

        private CounterRange RangeOf(CompiledInput input, int cell)
        {
            (double Least, double Most) named = (double.PositiveInfinity, double.NegativeInfinity);
            (double Least, double Most) amounts = (0, 0);
            Widen(ref named, state[cell]);
            bool periodic = false;
            int promised = -1;
            foreach (GroundCondition condition in scope.Conditions)
            {
                if (condition.Cell == cell)
                {
                    Widen(ref named, condition.Constant);
                    promised = Math.Max(promised, PromiseCell(condition));
                }
                else if (condition.Input != input)
                {
                    periodic |= condition.Condition.Value.DependsOn(input);
                }
            }

            foreach (GroundTask task in scope.Changers(input, cell))
            {
                Change change = task.ChangeOf(cell)!.Value;
                Widen(ref change.Adds && double.IsFinite(change.Amount) ? ref amounts : ref named, change.Amount);
                foreach (CompiledCondition post in task.Task.Post)
                {
                    if (post.Value.Input == input)
                    {
                        Widen(ref named, post.Constant);
                    }
                }
            }
            double margin = amounts.Most - amounts.Least + 2 * Tolerance.Of(Math.Max(named.Most, -named.Least));
            return new CounterRange
            {
                Cell = cell,
                PromiseCell = promised,
                Low = named.Least - margin,
                High = named.Most + margin,
                Rises = periodic || amounts.Most > 0,
                Falls = periodic || amounts.Least < 0,
            };
        }

        /// <summary>Beyond its range, no condition tells two values of a counter apart.</summary>
        private struct CounterRange
        {
            public int Cell;
            public int PromiseCell;
            public double Low;
            public double High;
            public bool Rises;
            public bool Falls;
        }
    }
}
