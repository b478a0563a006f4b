#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// Anytime weighted A*, forward from the initial state. An optimal search uses a lower bound, and so proves its
    /// last plan best. A greedy one uses the cost of a relaxed plan, and tries the helpers of that plan first.
    /// </summary>
    internal sealed class BestFirstSearch
    {
        private const double OptimalStartWeight = 1.5;
        private const double GreedyStartWeight = 16;

        /// <summary>
        /// How many times its weight a greedy search adds for a helper that is not in the relaxed plan.
        /// </summary>
        private const double DetourFactor = 4;

        public readonly StateSpace Space;

        /// <summary>The end of the best plan so far.</summary>
        public SearchNode? Best;

        private readonly bool greedy;
        private readonly SearchScope scope;
        private readonly HelperUse helperUse;
        private readonly PlanWeights weights;
        private readonly Heuristic heuristic;
        private readonly NodeTable table = new();
        private readonly Dictionary<AgendaItem, (Remainder Remainder, AgendaItem?[] Helpers)> itemCaches = new();
        private Heap<SearchNode> open = new();

        /// <summary>Nodes that still have the priority of an earlier heuristic weight.</summary>
        private Heap<SearchNode> outdated = new();
        private double heuristicWeight;
        private double bestWeight;
        private bool cut;
        private SearchNode? expanding;
        private int nextHelper;
        private double freshEstimate;
        private int awaiting;

        public BestFirstSearch(HelperSearch owner, bool greedy)
        {
            this.greedy = greedy;
            (scope, helperUse, weights, heuristic) = (owner.Scope, owner.HelperUse, owner.Weights, owner.Heuristic);
            Space = new StateSpace(scope, helperUse);
        }

        /// <summary>Whether it has looked everywhere that a better plan could be.</summary>
        public bool IsExhausted => expanding == null && open.Count == 0 && outdated.Count == 0;

        /// <summary>Whether it dropped a node only because its plan was too long.</summary>
        public bool WasCut => cut || scope.Cut;

        /// <summary>Whether another search may use the state and the heuristic.</summary>
        public bool IsBetweenNodes => expanding == null;

        public bool HasEnded => IsExhausted || table.IsFull;

        private Budget Work => scope.Work;

        private PredictedState State => scope.State;

        /// <summary>
        /// Takes the inputs to ignore, or null for the exact states. The state must be the initial one.
        /// </summary>
        public void Start(BitSet? ignored)
        {
            Space.Start(ignored);
            Forget();
            table.Width = Space.Cells.Count;
            heuristicWeight = greedy ? GreedyStartWeight : OptimalStartWeight;
            bestWeight = double.PositiveInfinity;
            cut = false;
            freshEstimate = 0;
            Work.Spend(100 + 10L * scope.Conditions.Count);
            Add(table.Spare().Fill(null, null, scope.Agenda.First, 0, 0, 0, scope.Agenda.Problem.Underway.Count));
        }

        /// <summary>Lets go of its nodes, which after a long search are megabytes.</summary>
        public void Forget()
        {
            table.Clear();
            itemCaches.Clear();
            open.Clear();
            outdated.Clear();
            Best = expanding = null;
        }

        /// <summary>Takes the end of a plan as its best, if it is better.</summary>
        public void Offer(SearchNode? end)
        {
            if (end != null && end.Spent < bestWeight)
            {
                Best = end;
                bestWeight = end.Spent;
            }
        }

        public void Step()
        {
            Work.Spend(20);
            if (expanding != null)
            {
                TryHelpers(expanding);
            }
            else if (outdated.Count > 0)
            {
                Enqueue(outdated.Remove());
            }
            else if (open.First.Priority >= bestWeight)
            {
                (open, outdated) = (outdated, open);
                if (heuristicWeight == 1)
                {
                    outdated.Clear();
                }

                heuristicWeight = Math.Max(1, heuristicWeight / 2);
            }
            else if (open.First.Replaced)
            {
                open.Remove();
            }
            else
            {
                Visit(open.Remove());
            }
        }

        private void Visit(SearchNode node)
        {
            AgendaItem item = node.Next!;
            State.Load(Space.Cells.Span, node.Cells);
            Work.Spend(Space.Cells.Count / 2);
            awaiting = helperUse.Awaiting();
            // After a helper for a target, little can follow but the task that it serves. Trying that is cheaper than
            // an estimate.
            node.Estimated = greedy || awaiting < 0 || node.Parent == null || !node.Parent.Estimated;
            if (node.Estimated && (scope.Agenda.TakesHelpersBefore(item) || node.Parent == null))
            {
                freshEstimate = heuristic.Estimate(CacheOf(item).Remainder, Space, greedy);
                node.Estimate = greedy ? freshEstimate : Math.Max(freshEstimate, node.Estimate);
                double priority = node.Spent + heuristicWeight * node.Estimate;
                // A greedy search expands a node that is worse than it looked, or it would try every order of its
                // steps.
                if (priority >= bestWeight || (!greedy && open.Count > 0 && priority > open.First.Priority))
                {
                    Enqueue(node);
                    return;
                }
            }
            bool guarded = true;
            for (AgendaItem? around = item.Guard; around != null && !item.Started; around = around.Guard)
            {
                guarded &= HoldAll(around.Task.Invariants, around.Slot);
            }

            if (guarded)
            {
                if (item.Started || item.IsPick || HoldAll(item.Task.Needs, item.Slot))
                {
                    Begin(node, item, node.Estimate);
                }

                expanding = scope.Agenda.TakesHelpersBefore(item) ? node : null;
                nextHelper = 0;
            }
        }

        /// <summary>Tries a few, so that a node with thousands of helpers does not hold up a pause.</summary>
        private void TryHelpers(SearchNode node)
        {
            AgendaItem item = node.Next!;
            AgendaItem?[] items = CacheOf(item).Helpers;
            for (long until = Work.Spent + 1000; nextHelper < items.Length && Work.Spent < until; nextHelper++)
            {
                GroundTask task = scope.Helpers[nextHelper];
                double extraCost = heuristic.ExtraCost(nextHelper) * (greedy ? DetourFactor : 1);
                double atLeast = node.Estimated ? Math.Max(node.Estimate, freshEstimate + extraCost) : node.Estimate;
                bool useless = node.Spent + atLeast >= bestWeight
                    || (awaiting >= 0 && item.Guard == null && helperUse.WouldWaste(awaiting, task));
                Work.Spend(useless ? 1 : 0);
                if (!useless && HoldAll(task.Task.Needs, task.Slot) && !item.IsInside(task.Task))
                {
                    AgendaItem helper = items[nextHelper] ??= item.NewHelper(task, scope.Arena);
                    if (node.Estimated && Space.IsExact && task.Task.FiniteCost != null)
                    {
                        // The estimate took a formula's cost at its least, and here it is known.
                        atLeast =
                            Math.Max(atLeast, freshEstimate + extraCost + weights.Now(helper) - weights.Least(helper));
                    }
                    Begin(node, helper, atLeast);
                }
            }
            expanding = nextHelper < items.Length ? node : null;
        }

        /// <summary>
        /// Starts an item whose conditions hold, in a plan whose rest weighs at least that much with it.
        /// </summary>
        private void Begin(SearchNode node, AgendaItem item, double atLeast)
        {
            if (node.Spent + atLeast >= bestWeight || !item.Task.IsPlannable)
            {
                return;
            }

            if (!item.Started && !scope.Index.Fits(item.Task.Index, node.Steps, node.Size))
            {
                cut = true;
                return;
            }
            bool starts = !item.Started && !item.IsPick;
            bool firstUse = starts && helperUse.Rely(item.Task.Needs, item.Slot);
            for (AgendaItem? around = item.Guard; around != null && starts; around = around.Guard)
            {
                firstUse |= helperUse.Rely(around.Task.Invariants, around.Slot);
            }

            double weight = Space.IsExact ? weights.Now(item) : weights.Least(item);
            if (item.IsChoice)
            {
                Choose(node, item, weight, atLeast);
            }
            else if (item.ChildCount > 0)
            {
                Generate(node, item, item.Child(0, scope.Index.Tasks), weight, atLeast);
            }
            else
            {
                Finish(node, item, firstUse, weight, atLeast);
            }

            State.UndoTo(0);
        }

        private void Choose(SearchNode node, AgendaItem item, double weight, double atLeast)
        {
            CompiledTask[] tasks = scope.Index.Tasks;
            int given = scope.Agenda.FixedOption(item);
            List<GroundTask> usable = scope.Of(item).Children;
            if (given >= 0)
            {
                Generate(node, item, item.Child(given, tasks), weight, atLeast);
            }
            else if (item.IsPick)
            {
                foreach (GroundTask candidate in usable)
                {
                    Generate(node, item, item.Child(candidate.Slot, tasks), weight, atLeast);
                }
            }
            else
            {
                for (int option = 0; option < item.ChildCount; option++)
                {
                    AgendaItem child = item.Child(option, tasks);
                    if (scope.Agenda.Problem.Allows(item, option)
                        && scope.Find(child.Task, child.Slot) is { } ground
                        && usable.Contains(ground))
                    {
                        Generate(node, item, child, weight, atLeast);
                    }
                }
            }
        }

        private void Finish(SearchNode node, AgendaItem item, bool firstUse, double weight, double atLeast)
        {
            AgendaItem? next = null;
            for (AgendaItem? ended = item; next == null && ended != null; ended = ended.Parent)
            {
                if (!helperUse.Finish(ended.Task, ended.Slot, ended.Helped != null && !ended.Started, firstUse))
                {
                    return;
                }

                State.Finish(ended.Task, ended.Slot);
                Work.Spend(2L * ended.Task.Effects.Length);
                next = ended.Next(scope.Index.Tasks);
            }
            Generate(node, item, next, weight, atLeast);
        }

        private void Generate(SearchNode parent, AgendaItem begun, AgendaItem? next, double weight, double atLeast)
        {
            int steps = parent.Steps + (begun.IsStep ? 1 : 0);
            int size = parent.Size + (begun.Started || begun.IsPick ? 0 : 1);
            if (next != null || helperUse.AreAllUsed())
            {
                Add(table.Spare().Fill(parent, begun, next, parent.Spent + weight, atLeast - weight, steps, size));
            }
        }

        private void Add(SearchNode node)
        {
            Space.Save(node.Cells);
            Work.Spend(20 + Space.Cells.Count);
            if (!table.Add(node))
            {
                return;
            }

            if (node.Next != null)
            {
                Enqueue(node);
            }
            else
            {
                Offer(node);
            }
        }

        private void Enqueue(SearchNode node)
        {
            if (!node.Replaced && node.Spent + node.Estimate < bestWeight)
            {
                node.Priority = node.Spent + heuristicWeight * node.Estimate;
                open.Add(node);
            }
        }

        private bool HoldAll(CompiledCondition[] conditions, int slot)
        {
            foreach (CompiledCondition condition in conditions)
            {
                Work.Spend(2);
                if (!Space.Holds(condition, slot))
                {
                    return false;
                }
            }
            return true;
        }

        private (Remainder Remainder, AgendaItem?[] Helpers) CacheOf(AgendaItem item)
        {
            if (!itemCaches.TryGetValue(item, out (Remainder, AgendaItem?[]) cache))
            {
                itemCaches[item] =
                    cache = (heuristic.RemainderFrom(item), scope.Arena.TakeArray<AgendaItem?>(scope.Helpers.Count));
                Work.Spend(200 + scope.Helpers.Count);
            }
            return cache;
        }
    }
}
