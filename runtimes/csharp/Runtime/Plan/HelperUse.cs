#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// Holds a plan to two rules: something later must rely on what a helper itself changed, and a helper that
    /// reads a target without picking it has that of the task which it serves. A helper's cell has a bit for each
    /// effect that could still be relied on.
    /// </summary>
    internal sealed class HelperUse
    {
        private const int MaxEffects = 30;
        private readonly TaskIndex index;
        private readonly PredictedState state;
        private readonly List<GroundTask> tracked = new();

        public HelperUse(TaskIndex index, PredictedState state)
        {
            this.index = index;
            this.state = state;
        }

        /// <summary>
        /// Where neither rule can be broken, a needless helper only costs more, and nothing is tracked.
        /// </summary>
        public void Start(List<GroundTask> helpers)
        {
            tracked.Clear();
            bool needed = false;
            foreach (GroundTask helper in helpers)
            {
                needed |= index.ChangesInside[helper.Task.Index] || BorrowsTarget(helper);
            }

            foreach (GroundTask helper in helpers)
            {
                if (needed && helper.Task.Effects.Length <= MaxEffects)
                {
                    tracked.Add(helper);
                }
            }
        }

        public void AddCells(IntStack cells)
        {
            for (int i = 0; i < tracked.Count; i++)
            {
                cells.Push(state.CellOfUse(i));
            }
        }

        /// <summary>
        /// Takes conditions that hold for a task in that slot, and returns whether they are the first use of some
        /// helper.
        /// </summary>
        public bool Rely(CompiledCondition[] conditions, int slot)
        {
            bool first = false;
            for (int i = 0; i < tracked.Count && conditions.Length > 0; i++)
            {
                for (int j = 0; j < conditions.Length && state.Use(i) != 0; j++)
                {
                    first |= Rely(i, conditions[j].Value, conditions[j], slot);
                }
            }

            return first;
        }

        /// <summary>
        /// Notes the end of a task, and returns false if it overwrites all that some unused helper changed. A simple
        /// helper need not prove its use unless its start was the first use of another.
        /// </summary>
        public bool Finish(CompiledTask task, int slot, bool added, bool firstUse)
        {
            bool mustProve = firstUse || task.Kind != TaskKind.Simple;
            for (int i = 0; i < tracked.Count; i++)
            {
                for (int j = 0; state.Use(i) != 0 && j < task.Effects.Length; j++)
                {
                    mustProve |= Rely(i, task.Effects[j].Value, null, slot);
                }
            }

            for (int i = 0; i < tracked.Count; i++)
            {
                GroundTask helper = tracked[i];
                int before = state.Use(i);
                int unused = before == 0 ? 0 : before & ~Overwritten(helper, task, slot);
                if (unused == 0 && before != 0)
                {
                    return false;
                }

                if (unused == 0
                    && added
                    && helper.Task == task
                    && helper.Slot == slot
                    && (mustProve || BorrowsTarget(helper)))
                {
                    unused = (1 << task.Effects.Length) - 1;
                }

                if (unused != before)
                {
                    state[state.CellOfUse(i)] = unused;
                }
            }
            return true;
        }

        /// <summary>
        /// Returns the position of a helper that has been added for a target whose task is still to come, or -1.
        /// </summary>
        public int Awaiting()
        {
            for (int i = 0; index.Design.Picks && i < tracked.Count; i++)
            {
                if (state.Use(i) != 0 && BorrowsTarget(tracked[i]))
                {
                    return i;
                }
            }

            return -1;
        }

        /// <summary>
        /// Returns whether a simple task is sure to overwrite all that such a helper did for another target.
        /// </summary>
        public bool WouldWaste(int awaiting, GroundTask task) =>
            task.Task.Kind == TaskKind.Simple
                && task.Slot >= 0
                && tracked[awaiting].Slot != task.Slot
                && (state.Use(awaiting) & ~Overwritten(tracked[awaiting], task.Task, task.Slot)) == 0;

        public bool AreAllUsed()
        {
            for (int i = 0; i < tracked.Count; i++)
            {
                if (state.Use(i) != 0)
                {
                    return false;
                }
            }

            return true;
        }

        private static int Overwritten(GroundTask helper, CompiledTask task, int slot)
        {
            CompiledEffect[] effects = helper.Task.Effects;
            int bits = 0;
            foreach (CompiledEffect later in task.Effects)
            {
                for (int bit = 0; !later.Adds && bit < effects.Length; bit++)
                {
                    bool same = later.Input == effects[bit].Input
                        && PredictedState.SlotOf(later, slot) == PredictedState.SlotOf(effects[bit], helper.Slot);
                    bits |= same ? 1 << bit : 0;
                }
            }

            return bits;
        }

        private bool BorrowsTarget(GroundTask helper) =>
            index.Design.Picks && helper.Task.Pick == null && helper.Slot != AgendaItem.AnyTarget;

        /// <summary>
        /// Marks a helper as used if a condition's or an effect's value, of a task in that slot, relies on it.
        /// </summary>
        private bool Rely(int position, Expression value, CompiledCondition? condition, int slot)
        {
            GroundTask helper = tracked[position];
            if (BorrowsTarget(helper) && slot != helper.Slot && slot != AgendaItem.AnyTarget)
            {
                return false;
            }

            CompiledEffect[] effects = helper.Task.Effects;
            int valueSlot = condition == null ? Math.Max(0, slot) : PredictedState.SlotOf(condition, slot);
            for (int bit = 0; bit < effects.Length; bit++)
            {
                CompiledInput input = effects[bit].Input;
                if (((state.Use(position) >> bit) & 1) != 0
                    && GroundCondition.Reads(value, valueSlot, input, PredictedState.SlotOf(effects[bit], helper.Slot))
                    && (condition == null || state.ReliesOn(condition, slot, input)))
                {
                    state[state.CellOfUse(position)] = 0;
                    return true;
                }
            }
            return false;
        }
    }
}
