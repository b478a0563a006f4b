#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>
    /// Moves each helper of a plan to just before the task that needs it, where its failure lets an abstract task
    /// take another option. The plan weighs the same afterwards.
    /// </summary>
    internal sealed class HelperPlacement
    {
        private readonly TaskIndex index;
        private readonly PlanSimulator simulator;
        private readonly HelperUse helperUse;
        private readonly Plan plan;
        private readonly Plan moved = new();
        private int underway;
        private double cost;

        /// <summary>
        /// The helpers are taken from the last to the first, so that a chain of them follows its last.
        /// </summary>
        private int helper;
        private int place;
        private int needing;

        public HelperPlacement(TaskIndex index, PlanSimulator simulator, HelperUse helperUse, Plan plan)
        {
            (this.index, this.simulator, this.helperUse, this.plan) = (index, simulator, helperUse, plan);
        }

        public void Start(int startedNodes)
        {
            underway = startedNodes;
            helper = plan.Count;
            needing = 0;
            simulator.Run(plan, underway, 0, 0, null);
            cost = simulator.Cost;
        }

        /// <summary>Does at most two simulations, and returns whether every helper is in its place.</summary>
        public bool Step()
        {
            if (needing == 0)
            {
                return !TakeNextHelper();
            }

            bool here = place >= helper && place < plan.End(helper);
            if (place < underway
                || (IsBeside(place) && IsGoodPlace(helper))
                || (!here && IsGoodPlace(place) && (MoveTo(FirstHelperBefore(place)) || MoveTo(place))))
            {
                needing = 0;
            }

            place--;
            return false;
        }

        private bool TakeNextHelper()
        {
            do
            {
                helper--;
            }
            while (helper >= underway && !plan.IsHelper(helper));
            if (helper < underway)
            {
                return false;
            }

            int end = plan.End(helper);
            int failing = simulator.Run(plan, underway, helper, end, null);
            place = needing = failing == PlanSimulator.Holds ? 0 : failing;
            if (plan.Written(helper) == Plan.Unassigned)
            {
                Blackboard? target = plan.Written(needing > 0 ? needing : end);
                for (int node = helper; node < end; node++)
                {
                    if (plan.Written(node) == Plan.Unassigned)
                    {
                        plan.SetTarget(node, target);
                    }
                }
            }
            return true;
        }

        /// <summary>Returns whether a node is the helper, or follows it with only other helpers between them.</summary>
        private bool IsBeside(int node)
        {
            int at = helper;
            while (at < node && plan.IsHelper(at))
            {
                at = plan.End(at);
            }

            return at == node;
        }

        /// <summary>
        /// Returns whether the place before a node is in the goal's own tree, or before a step that asks for something.
        /// </summary>
        private bool IsGoodPlace(int node)
        {
            int step = node;
            while (plan.IsHelper(step))
            {
                step = plan.End(step);
            }

            int depth = plan.Depth(node);
            for (int around = node - 1; around >= underway && index.Tasks[plan.Task(step)].Needs.Length == 0; around--)
            {
                if (plan.Depth(around) < depth && plan.IsHelper(around))
                {
                    return false;
                }

                depth = Math.Min(depth, plan.Depth(around));
            }
            return true;
        }

        private int FirstHelperBefore(int node)
        {
            int first = node;
            for (int at = node - 1; at >= underway && plan.Depth(at) >= plan.Depth(node); at--)
            {
                if (plan.Depth(at) == plan.Depth(node))
                {
                    if (!plan.IsHelper(at) || at == helper)
                    {
                        break;
                    }

                    first = at;
                }
            }

            return first;
        }

        /// <summary>Moves the helper to just before a node, if the plan still holds then and costs no more.</summary>
        private bool MoveTo(int before)
        {
            int end = plan.End(helper);
            moved.Count = 0;
            for (int node = 0; node < plan.Count; node++)
            {
                for (int at = helper; node == before && at < end; at++)
                {
                    int depth = plan.Depth(at) - plan.Depth(helper) + plan.Depth(before);
                    moved.Add(
                        plan.Task(at),
                        plan.Position(at == helper ? before : at),
                        plan.IsHelper(at),
                        depth,
                        plan.Written(at));
                }
                if (node < helper || node >= end)
                {
                    moved.Add(plan, node, plan.Depth(node));
                }
            }
            if (simulator.Run(moved, underway, 0, 0, helperUse) != PlanSimulator.Holds
                || simulator.Cost > cost * (1 + 1e-12))
            {
                return false;
            }

            plan.Copy(moved);
            helper = before < helper ? end : helper;
            return true;
        }
    }
}
