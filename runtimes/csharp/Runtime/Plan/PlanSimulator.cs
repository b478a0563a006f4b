#nullable enable

using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>Simulates a whole plan from the initial state, to see whether it holds and what it costs.</summary>
    internal sealed class PlanSimulator
    {
        public const int Holds = -1;

        /// <summary>What the steps cost that the last run got through.</summary>
        public double Cost;

        private readonly TaskIndex index;
        private readonly InitialState initial;
        private readonly PredictedState state;
        private readonly Budget work;
        private readonly HelperUse untracked;

        /// <summary>The nodes that have started and not ended.</summary>
        private readonly List<(int Node, int Slot)> open = new();
        private bool firstUse;

        public PlanSimulator(TaskIndex index, InitialState initial, PredictedState state, Budget work)
        {
            (this.index, this.initial, this.state, this.work) = (index, initial, state, work);
            untracked = new HelperUse(index, state);
        }

        /// <summary>
        /// Returns the first node that cannot start with those from one to another left out, or <see cref="Holds"/>.
        /// Given the use of helpers, the rules on those must hold too.
        /// </summary>
        public int Run(Plan plan, int underway, int from, int to, HelperUse? helperUse)
        {
            HelperUse use = helperUse ?? untracked;
            state.Reset();
            open.Clear();
            Cost = 0;
            for (int node = from == 0 ? to : 0; node <= plan.Count; node = node + 1 == from ? to : node + 1)
            {
                while (open.Count > (node == plan.Count ? 0 : plan.Depth(node)))
                {
                    (int ended, int endedSlot) = open.Pop();
                    CompiledTask task = index.Tasks[plan.Task(ended)];
                    if (!use.Finish(task, endedSlot, plan.IsHelper(ended) && ended >= underway, firstUse))
                    {
                        return node;
                    }

                    state.Finish(task, endedSlot);
                }
                int slot = node == plan.Count ? 0 : SlotOf(plan, node, node >= underway);
                if (node < plan.Count && node >= underway && !Start(plan, node, slot, use, helperUse != null))
                {
                    return node;
                }

                open.Add((node, slot));
            }
            return use.AreAllUsed() ? Holds : plan.Count;
        }

        /// <summary>Returns the slot that the search gave a node.</summary>
        private int SlotOf(Plan plan, int node, bool added)
        {
            CompiledTask task = index.Tasks[plan.Task(node)];
            bool any = plan.IsHelper(node)
                ? added && index.SuitsAnyTarget(task)
                : task.Pick == null && open.Count > 0 && open[^1].Slot == AgendaItem.AnyTarget;
            return any ? AgendaItem.AnyTarget : initial.Boards.SlotOf(plan.Target(node));
        }

        private bool Start(Plan plan, int node, int slot, HelperUse use, bool strict)
        {
            CompiledTask task = index.Tasks[plan.Task(node)];
            firstUse = false;
            bool able = HoldAll(task.Needs, slot, use);
            for (int i = open.Count - 1; able && i >= 0; i--)
            {
                CompiledTask around = index.Tasks[plan.Task(open[i].Node)];
                able = HoldAll(around.Invariants, open[i].Slot, use)
                    && !(strict && plan.IsHelper(node) && around == task);
            }
            Cost += able && task.Kind == TaskKind.Simple ? state.Cost(task, slot) : 0;
            return able;
        }

        private bool HoldAll(CompiledCondition[] conditions, int slot, HelperUse use)
        {
            work.Spend(4 + 2L * conditions.Length);
            foreach (CompiledCondition condition in conditions)
            {
                if (!state.Holds(condition, slot))
                {
                    return false;
                }
            }

            firstUse |= use.Rely(conditions, slot);
            return true;
        }
    }
}
