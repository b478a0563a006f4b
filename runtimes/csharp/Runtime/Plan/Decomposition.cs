#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>
    /// Depth-first decomposition of the goal's own tree, with options and candidates in the order of preference. It
    /// adds no helpers: a condition that only a helper could meet counts as met.
    /// </summary>
    internal sealed class Decomposition
    {
        private const int TasksPerStep = 64;

        public readonly Plan Plan = new();
        public int ChoiceCount;
        public bool NeedsHelpers;

        /// <summary>Whether a task was left out only because the plan would have grown too long.</summary>
        public bool Cut;

        private readonly TaskIndex index;
        private readonly InitialState initial;
        private readonly RelaxedReachability reachability;
        private readonly PredictedState state;
        private readonly Budget work;
        private Choice[] choices = new Choice[8];
        private PlanningProblem problem = null!;
        private AgendaItem? next;
        private int steps;

        /// <summary>Whether the next item is an option that has been found able to start.</summary>
        private bool ableToStart;

        public Decomposition(TaskIndex index, InitialState initial, RelaxedReachability reachability, Budget work)
        {
            (this.index, this.initial, this.reachability, this.work) = (index, initial, reachability, work);
            state = new PredictedState(index, initial);
        }

        public bool IsComplete => next == null;

        public void Start(PlanningProblem newProblem, AgendaItem first)
        {
            problem = newProblem;
            next = first;
            state.Reset();
            Plan.Copy(problem.Underway);
            ChoiceCount = steps = 0;
            NeedsHelpers = Cut = ableToStart = false;
        }

        /// <summary>
        /// Returns the child that an item has taken, if it is among that many first choices, or else -1.
        /// </summary>
        public int OptionOf(AgendaItem item, int firstChoices) =>
            item.Choice < firstChoices && choices[item.Choice].Item == item ? choices[item.Choice].Child : -1;

        /// <summary>Returns false if the options taken so far lead to no plan.</summary>
        public bool Step()
        {
            AgendaItem? item = next;
            for (int i = 0; i < TasksPerStep && item != null; i++)
            {
                if (!item.Started && !ableToStart && !CanStart(item))
                {
                    return false;
                }

                ableToStart = item.IsChoice;
                if (!item.Started && !item.IsPick)
                {
                    item.AddTo(Plan, initial);
                    steps += item.IsStep ? 1 : 0;
                }
                item = ableToStart
                    ? NextOption(ref Push(item))
                    : item.ChildCount > 0 ? item.Child(0, index.Tasks) : Finish(item);
                if (ableToStart && item == null)
                {
                    return false;
                }
            }
            next = item;
            return true;
        }

        /// <summary>
        /// Keeps that many choices, and takes the next option of the last that has one. Returns false if none has.
        /// </summary>
        public bool Backtrack(int kept)
        {
            for (ChoiceCount = kept; ChoiceCount > 0;)
            {
                ref Choice choice = ref choices[ChoiceCount - 1];
                state.UndoTo(choice.Mark);
                Plan.Count = choice.Size;
                steps = choice.Steps;
                next = NextOption(ref choice);
                if (next != null)
                {
                    ableToStart = true;
                    return true;
                }
            }
            return false;
        }

        /// <summary>Ends an item and each that ends with it, and returns what starts next.</summary>
        private AgendaItem? Finish(AgendaItem item)
        {
            AgendaItem? after = null;
            for (AgendaItem? ended = item; after == null && ended != null; ended = ended.Parent)
            {
                state.Finish(ended.Task, ended.Slot);
                after = ended.Next(index.Tasks);
            }
            return after;
        }

        private bool CanStart(AgendaItem item)
        {
            work.Spend(4);
            CompiledTask task = item.Task;
            if (!task.IsPlannable || (task.Cooldown > 0 && problem.Cooling[task.Index]))
            {
                return false;
            }

            if (item.IsPick)
            {
                return true;
            }

            if (task.Needs.Length > 0 && !CanMeet(task.Needs, item.Slot))
            {
                return false;
            }

            NeedsHelpers |= task.FiniteCost != null && index.IsHelpable(task.FiniteCost);
            for (AgendaItem? around = item.Guard; around != null; around = around.Guard)
            {
                if (!CanMeet(around.Task.Invariants, around.Slot))
                {
                    return false;
                }
            }

            if (!index.Fits(task.Index, steps, Plan.Count))
            {
                Cut |= reachability.CanUse(task.Index);
                return false;
            }
            return true;
        }

        private bool CanMeet(CompiledCondition[] conditions, int slot)
        {
            work.Spend(conditions.Length);
            foreach (CompiledCondition condition in conditions)
            {
                if (!state.Holds(condition, slot))
                {
                    if (!index.IsHelpable(condition) || !reachability.CanMeet(condition))
                    {
                        return false;
                    }

                    NeedsHelpers = true;
                }
            }

            return true;
        }

        private ref Choice Push(AgendaItem item)
        {
            if (ChoiceCount == choices.Length)
            {
                Array.Resize(ref choices, 2 * ChoiceCount);
            }

            ref Choice choice = ref choices[ChoiceCount];
            item.Choice = ChoiceCount++;
            if (choice.Item != item)
            {
                // Storing a reference costs the collector's write barrier, even if it is the same one.
                choice.Item = item;
            }
            choice.Option = -1;
            choice.Mark = state.Mark;
            choice.Size = Plan.Count;
            choice.Steps = steps;
            choice.NeedsHelpers = NeedsHelpers;
            return ref choice;
        }

        /// <summary>Returns the last choice's next option that can start. With none, it drops that choice.</summary>
        private AgendaItem? NextOption(ref Choice choice)
        {
            AgendaItem item = choice.Item;
            Plan kept = problem.Kept;
            int options = kept.Count > 0 ? 1 : item.IsPick ? initial.Candidates(item.Task).Count : item.ChildCount;
            while (++choice.Option < options)
            {
                // A kept plan has the same nodes as this one, so the next of those shows the choice.
                if (kept.Count > 0)
                {
                    choice.Child = item.IsPick
                        ? initial.Boards.SlotOf(kept.Target(choice.Size))
                        : kept.Position(choice.Size);
                }
                else
                {
                    choice.Child = item.IsPick ? initial.Candidates(item.Task)[choice.Option] : choice.Option;
                }

                AgendaItem option = item.Child(choice.Child, index.Tasks);
                NeedsHelpers = choice.NeedsHelpers;
                if (problem.Allows(item, choice.Option) && CanStart(option))
                {
                    return option;
                }
            }
            ChoiceCount--;
            return null;
        }

        /// <summary>
        /// An abstract task or a pick, the option that it has taken, and what to go back to for the next.
        /// </summary>
        private struct Choice
        {
            public AgendaItem Item;
            public int Option;
            public int Child;
            public int Mark;
            public int Size;
            public int Steps;
            public bool NeedsHelpers;
        }
    }
}
