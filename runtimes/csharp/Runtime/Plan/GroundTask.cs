#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// All that a task's end does to one input. Unless that is computed from the state, it sets or adds the amount.
    /// </summary>
    internal struct Change
    {
        public CompiledInput Input;
        public int Slot;
        public int Cell;
        public bool Computed;
        public bool Adds;
        public double Amount;
    }

    /// <summary>
    /// A task with its target, as one search sees it. One that is unpicked is the choice among such.
    /// </summary>
    internal sealed class GroundTask
    {
        public readonly List<Change> Changes = new();

        /// <summary>Those of its steps, options or candidates that a plan can hold.</summary>
        public readonly List<GroundTask> Children = new();

        /// <summary>The numbers of the conditions that its own end could turn true.</summary>
        public readonly BitSet Achieved = new();

        /// <summary>The slots of the tasks that it may serve, for which its tree has been added.</summary>
        public readonly BitSet Served = new();
        public CompiledTask Task = null!;
        public int Slot;

        /// <summary>The same task in another slot.</summary>
        public GroundTask? Sibling;

        /// <summary>They stay empty for one that is running already.</summary>
        public GroundCondition[] Needs = Array.Empty<GroundCondition>();

        /// <summary>The place of its target among its pick's candidates.</summary>
        public int Rank;
        public bool Helps;

        /// <summary>The least that the steps in its tree weigh, or NaN until that is known.</summary>
        public double LeastWeight;

        private BitSet? achievedInside;

        public bool IsChoice => Slot == AgendaItem.Unpicked || Task.Kind == TaskKind.Abstract;

        public bool IsStep => Slot != AgendaItem.Unpicked && Task.Kind == TaskKind.Simple;

        /// <summary>The state must be the initial one.</summary>
        public static GroundTask Take(SearchScope scope, CompiledTask task, int slot)
        {
            GroundTask ground = scope.Arena.Take(static () => new GroundTask());
            ground.Start(scope, task, slot);
            return ground;
        }

        public Change? ChangeOf(int cell) => IndexOfChange(cell) is >= 0 and int at ? Changes[at] : null;

        public BitSet AchievedInside(Arena arena)
        {
            if (achievedInside == null)
            {
                achievedInside = BitSet.Take(arena);
                foreach (GroundTask child in Children)
                {
                    achievedInside.Or(child.Achieved);
                    achievedInside.Or(child.AchievedInside(arena));
                }
            }
            return achievedInside;
        }

        /// <summary>
        /// Returns whether its end could turn a condition from false to true. The state must be the initial one.
        /// </summary>
        public bool Achieves(GroundCondition wanted, TaskIndex index, PredictedState state)
        {
            CompiledCondition condition = wanted.Condition;
            foreach (Postcondition promise in Task.Promises)
            {
                if (promise.Value == condition.Value
                    && promise.Implies(condition, 0)
                    && PredictedState.SlotOf(promise.Conditions[0], Slot) == wanted.Slot
                    && Slot != AgendaItem.Unpicked)
                {
                    return true;
                }
            }

            bool sets = false;
            foreach (Change change in Changes)
            {
                if (!wanted.Reads(change))
                {
                    continue;
                }

                if (change.Computed
                    || (change.Adds && (change.Cell != wanted.Cell || TaskIndex.Helps(change.Amount, wanted.Op))))
                {
                    return true;
                }

                sets |= !change.Adds && (condition.IsFormula || !double.IsNaN(change.Amount));
            }
            return sets && (!Decides(wanted, index, state) || HoldsAfter(wanted, state));
        }

        private void Start(SearchScope scope, CompiledTask task, int slot)
        {
            Task = task;
            Slot = slot;
            Changes.Clear();
            Children.Clear();
            Achieved.Clear();
            Served.Clear();
            Needs = Array.Empty<GroundCondition>();
            Helps = false;
            LeastWeight = double.NaN;
            achievedInside = null;
            for (int i = 0; slot != AgendaItem.Unpicked && i < task.Effects.Length; i++)
            {
                CompiledEffect effect = task.Effects[i];
                int changed = PredictedState.SlotOf(effect, slot);
                int cell = scope.State.CellOf(effect.Input, changed);
                int earlier = IndexOfChange(cell);
                bool computed = earlier >= 0 || !scope.Index.IsFixed(effect.Value);
                if (earlier >= 0)
                {
                    Changes.RemoveAt(earlier);
                }

                Changes.Add(
                    new Change
                    {
                        Input = effect.Input,
                        Slot = changed,
                        Cell = cell,
                        Computed = computed,
                        Adds = effect.Adds,
                        Amount = computed ? double.NaN : scope.State.Value(effect.Value, 0, slot),
                    });
            }
        }

        private int IndexOfChange(int cell)
        {
            for (int i = 0; i < Changes.Count; i++)
            {
                if (Changes[i].Cell == cell)
                {
                    return i;
                }
            }

            return -1;
        }

        /// <summary>Returns whether it sets all that can change of what a condition reads.</summary>
        private bool Decides(GroundCondition wanted, TaskIndex index, PredictedState state)
        {
            Expression value = wanted.Condition.Value;
            bool all = !value.ReadsAllTargets && !value.ReadsGoalTarget;
            foreach (CompiledInput input in value.Reads)
            {
                all &= ChangeOf(state.CellOf(input, wanted.Slot)) is { Adds: false }
                    || index.Changers[input.Index].Length == 0;
            }

            return all;
        }

        private bool HoldsAfter(GroundCondition wanted, PredictedState state)
        {
            int mark = state.Mark;
            state.Finish(Task, Slot);
            bool holds = state.Holds(wanted.Condition, wanted.Slot);
            state.UndoTo(mark);
            return holds;
        }
    }
}
