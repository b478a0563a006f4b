#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>The tasks and conditions that matter to one search, each with its target.</summary>
    internal sealed class SearchScope : IAgendaVisitor
    {
        public readonly TaskIndex Index;
        public readonly PredictedState State;
        public readonly Budget Work;

        /// <summary>What is taken from it lasts until the next search starts.</summary>
        public readonly Arena Arena = new();

        /// <summary>The tasks that a plan can hold.</summary>
        public readonly List<GroundTask> Tasks = new();

        /// <summary>In the order of the design.</summary>
        public readonly List<GroundTask> Helpers = new();
        public readonly List<GroundCondition> Conditions = new();

        /// <summary>The inputs that those tasks change, and that those conditions or an effect read.</summary>
        public readonly BitSet Variables = new();

        /// <summary>
        /// The conditions on costs that are finite at first. To assume that they stay so only lowers a bound.
        /// </summary>
        public readonly BitSet FiniteCosts = new();
        public Agenda Agenda;

        /// <summary>Whether a task was left out only because no plan has room for it.</summary>
        public bool Cut;

        private readonly RelaxedReachability reachability;
        private readonly InitialState initial;
        private readonly GroundTask?[] byTask;
        private readonly GroundCondition?[] byCondition;

        /// <summary>The values that a task in some slot depends on, whose helpers are to be looked for.</summary>
        private readonly List<(Expression Value, int ValueSlot, int[] Changers, int Slot)> needs = new();
        private readonly List<GroundTask> changers = new();
        private readonly BitSet judged = new();
        private readonly BitSet usable = new();

        public SearchScope(
            TaskIndex index, RelaxedReachability reachability, InitialState initial, PredictedState state, Budget work)
        {
            (Index, this.reachability, this.initial, State, Work) = (index, reachability, initial, state, work);
            byTask = new GroundTask[index.Tasks.Length];
            byCondition = new GroundCondition[index.Design.Conditions.Length];
        }

        /// <summary>The state must be the initial one.</summary>
        public void Start(Agenda agenda)
        {
            Clear();
            Agenda = agenda;
            for (AgendaItem? around = agenda.First; around != null; around = around.Parent)
            {
                if (around.Started)
                {
                    Require(around.Task.Invariants, around.Slot, around.Slot);
                }
            }

            agenda.Walk(agenda.First, null, this);
            var read = BitSet.Take(Arena);
            for (int i = 0; i < needs.Count; i++)
            {
                (Expression value, int valueSlot, int[] itsChangers, int slot) = needs[i];
                AddHelpers(value, valueSlot, itsChangers, slot);
                foreach (CompiledInput input in value.Reads)
                {
                    read[input.Index] = true;
                }
            }
            Variables.And(read);
            Helpers.StableSort(static helper => helper.Task.Index);
            foreach (GroundTask task in Tasks)
            {
                FindFiniteCost(task);
            }

            foreach (GroundCondition condition in Conditions)
            {
                FindAchievers(condition);
            }

            Work.Spend(20L * (Tasks.Count + Conditions.Count));
        }

        /// <summary>Returns null for an option or a candidate that no plan can hold.</summary>
        public GroundTask? Find(CompiledTask task, int slot)
        {
            GroundTask? found = byTask[task.Index];
            while (found != null && found.Slot != slot)
            {
                found = found.Sibling;
            }

            return found;
        }

        public GroundTask Of(AgendaItem item) => Find(item.Task, item.Slot)!;

        /// <summary>
        /// Returns its tasks that change a cell of an input, in a list that the next call overwrites.
        /// </summary>
        public List<GroundTask> Changers(CompiledInput input, int cell)
        {
            changers.Clear();
            foreach (int task in Index.Changers[input.Index])
            {
                for (GroundTask? ground = byTask[task]; ground != null; ground = ground.Sibling)
                {
                    if (ground.ChangeOf(cell) != null)
                    {
                        changers.Add(ground);
                    }
                }
            }

            return changers;
        }

        void IAgendaVisitor.Start(AgendaItem item)
        {
            GroundTask task = Add(item.Task, item.Slot);
            if (!item.Started && !item.IsPick)
            {
                task.Needs = Require(item.Task.Needs, item.Slot, item.Slot);
            }
        }

        void IAgendaVisitor.Choose(AgendaItem item) => AddChildren(Of(item), item.Slot);

        void IAgendaVisitor.End(AgendaItem item) => RequireForEffects(Add(item.Task, item.Slot), item.Slot);

        private void Clear()
        {
            foreach (GroundTask task in Tasks)
            {
                byTask[task.Task.Index] = null;
            }

            foreach (GroundCondition condition in Conditions)
            {
                byCondition[condition.Condition.Index] = null;
            }

            Arena.Reset();
            Tasks.Clear();
            Helpers.Clear();
            Conditions.Clear();
            Variables.Clear();
            FiniteCosts.Clear();
            needs.Clear();
            judged.Clear();
            usable.Clear();
            Cut = false;
        }

        private void AddHelpers(Expression value, int valueSlot, int[] positions, int served)
        {
            foreach (int position in positions)
            {
                Work.Spend(4);
                CompiledTask task = Index.Tasks[position];
                if (!task.IsHelper || Agenda.Problem.Avoided[position] || !CanUse(task))
                {
                    continue;
                }

                if (task.Pick == null)
                {
                    AddHelper(task, Index.SuitsAnyTarget(task) ? AgendaItem.AnyTarget : served);
                }
                else
                {
                    foreach (int candidate in initial.Candidates(task).Span)
                    {
                        AddHelper(task, candidate);
                    }
                }
            }

            void AddHelper(CompiledTask task, int slot)
            {
                bool affects = false;
                foreach (CompiledEffect effect in task.Effects)
                {
                    affects |= GroundCondition.Reads(
                        value, valueSlot, effect.Input, PredictedState.SlotOf(effect, slot));
                }

                if (affects && AddTree(task, slot, served) is { Helps: false } helper)
                {
                    helper.Helps = true;
                    Helpers.Add(helper);
                }
            }
        }

        /// <summary>A running task counts as reachable, though its steps may not be.</summary>
        private bool CanUse(CompiledTask task)
        {
            if (!judged[task.Index])
            {
                judged[task.Index] = true;
                bool possible = reachability.CanUse(task.Index);
                Cut |= possible && !Index.Fits(task.Index, 0, 0);
                possible &= Index.Fits(task.Index, 0, 0);
                for (int i = 0; possible && task.HasSteps && i < task.Children.Length; i++)
                {
                    possible = CanUse(Index.Tasks[task.Children[i]]);
                }

                usable[task.Index] = possible;
            }
            return usable[task.Index];
        }

        /// <summary>
        /// Takes too the slot of the task that it serves, which stands in for its own if it suits any target.
        /// </summary>
        private GroundTask AddTree(CompiledTask task, int slot, int servedSlot)
        {
            GroundTask ground = Add(task, slot);
            int served = slot == AgendaItem.AnyTarget ? servedSlot : Math.Max(0, slot);
            if (!ground.Served[served])
            {
                ground.Served[served] = true;
                if (slot != AgendaItem.Unpicked)
                {
                    ground.Needs = Require(task.Needs, slot, served);
                    RequireForEffects(ground, served);
                }
                AddChildren(ground, served);
            }
            return ground;
        }

        private void AddChildren(GroundTask parent, int served)
        {
            parent.Children.Clear();
            if (parent.Slot == AgendaItem.Unpicked)
            {
                IntStack candidates = initial.Candidates(parent.Task);
                for (int rank = 0; rank < candidates.Count && CanUse(parent.Task); rank++)
                {
                    parent.Children.Add(AddTree(parent.Task, candidates[rank], served));
                }

                return;
            }
            foreach (int position in parent.Task.Children)
            {
                CompiledTask child = Index.Tasks[position];
                if (CanUse(child))
                {
                    parent.Children.Add(AddTree(child, AgendaItem.SlotOf(child, parent.Slot), served));
                }
            }
        }

        private GroundTask Add(CompiledTask task, int slot)
        {
            GroundTask? ground = Find(task, slot);
            if (ground == null)
            {
                ground = GroundTask.Take(this, task, slot);
                ground.Sibling = byTask[task.Index];
                ground.Rank = task.Pick == null ? 0 : Math.Max(0, initial.Candidates(task).IndexOf(slot));
                byTask[task.Index] = ground;
                Tasks.Add(ground);
                foreach (Change change in ground.Changes)
                {
                    Variables[change.Input.Index] = true;
                }
            }
            return ground;
        }

        private GroundCondition[] Require(CompiledCondition[] some, int taskSlot, int served)
        {
            GroundCondition[] grounded = Arena.TakeArray<GroundCondition>(some.Length);
            for (int i = 0; i < some.Length; i++)
            {
                GroundCondition ground = grounded[i] = Add(some[i], PredictedState.SlotOf(some[i], taskSlot));
                if (!ground.Served[served])
                {
                    ground.Served[served] = true;
                    needs.Add((some[i].Value, ground.Slot, Index.Contributors(some[i]), served));
                }
            }
            return grounded;
        }

        private void RequireForEffects(GroundTask task, int served)
        {
            foreach (CompiledEffect effect in task.Task.Effects)
            {
                if (task.Slot != AgendaItem.Unpicked && !Index.IsFixed(effect.Value))
                {
                    foreach (CompiledInput input in effect.Value.Reads)
                    {
                        needs.Add((effect.Value, Math.Max(0, task.Slot), Index.Changers[input.Index], served));
                    }
                }
            }
        }

        private GroundCondition Add(CompiledCondition condition, int slot)
        {
            GroundCondition? ground = byCondition[condition.Index];
            while (ground != null && ground.Slot != slot)
            {
                ground = ground.Sibling;
            }

            if (ground == null)
            {
                ground = GroundCondition.Take(this, condition, slot);
                ground.Number = Conditions.Count;
                ground.Sibling = byCondition[condition.Index];
                byCondition[condition.Index] = ground;
                Conditions.Add(ground);
            }
            return ground;
        }

        private void FindFiniteCost(GroundTask task)
        {
            foreach (GroundCondition need in task.Needs)
            {
                if (need.Condition == task.Task.FiniteCost && State.Holds(need.Condition, need.Slot))
                {
                    FiniteCosts[need.Number] = true;
                }
            }
        }

        private void FindAchievers(GroundCondition condition)
        {
            if (FiniteCosts[condition.Number])
            {
                return;
            }

            foreach (int task in Index.Contributors(condition.Condition))
            {
                for (GroundTask? ground = byTask[task]; ground != null; ground = ground.Sibling)
                {
                    Work.Spend(2);
                    if (ground.Achieves(condition, Index, State))
                    {
                        ground.Achieved[condition.Number] = true;
                    }
                }
            }
        }
    }
}
