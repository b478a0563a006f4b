#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>What is sure to happen from one item of the agenda on.</summary>
    internal sealed class Remainder : IAgendaVisitor
    {
        public readonly BitSet Needed = new();

        /// <summary>The conditions that are needed before any is achieved.</summary>
        public readonly BitSet NeededFirst = new();
        public readonly BitSet Achieved = new();

        /// <summary>The conditions that may be achieved before the last need.</summary>
        public readonly BitSet AchievedInTime = new();
        public double Weight;

        /// <summary>
        /// What the counters and the helpers must come to, by the first and by the last task that asks anything of
        /// them.
        /// </summary>
        public double[]? FirstDemands;
        public double[]? LastDemands;
        public int[] Wanted = Array.Empty<int>();
        private SearchScope scope = null!;
        private PlanWeights weights = null!;
        private List<Counter> counters = null!;
        private double[] gained = null!;

        public static Remainder Take(
            SearchScope scope, PlanWeights weights, List<Counter> counters, AgendaItem from, AgendaItem? last)
        {
            Remainder rest = scope.Arena.Take(static () => new Remainder());
            (rest.scope, rest.weights, rest.counters) = (scope, weights, counters);
            rest.Needed.Clear();
            rest.NeededFirst.Clear();
            rest.Achieved.Clear();
            rest.AchievedInTime.Clear();
            rest.Weight = 0;
            rest.FirstDemands = rest.LastDemands = null;
            rest.gained = scope.Arena.TakeArray<double>(counters.Count);
            scope.Agenda.Walk(from, last, rest);
            return rest;
        }

        public void Start(AgendaItem item)
        {
            Weight += item.Task.IsPlannable ? weights.Least(item) : double.PositiveInfinity;
            GroundCondition[] needs = scope.Of(item).Needs;
            scope.Work.Spend(8 + (long)needs.Length * (4 + gained.Length));
            if (item.Started || needs.Length == 0)
            {
                return;
            }

            foreach (GroundCondition condition in needs)
            {
                Needed[condition.Number] = true;
            }

            if (Achieved.IsEmpty)
            {
                NeededFirst.Or(Needed);
            }

            AchievedInTime.Or(Achieved);
            double[] demands = scope.Arena.TakeArray<double>(gained.Length);
            bool any = false;
            for (int i = 0; i < demands.Length; i++)
            {
                double demand = counters[i].Demand(needs);
                any |= demand > double.NegativeInfinity;
                demands[i] = Math.Max(demand, counters[i].Floor) - gained[i];
            }
            LastDemands = any && FirstDemands != null ? demands : LastDemands;
            FirstDemands ??= any ? demands : null;
        }

        public void Choose(AgendaItem item)
        {
            GroundTask task = scope.Of(item);
            Weight += PlanWeights.LeastInside(task);
            Achieved.Or(task.AchievedInside(scope.Arena));
            for (int i = 0; i < gained.Length; i++)
            {
                gained[i] += counters[i].GainInside(task);
            }
        }

        public void End(AgendaItem item)
        {
            GroundTask task = scope.Of(item);
            Achieved.Or(task.Achieved);
            for (int i = 0; i < gained.Length; i++)
            {
                gained[i] += counters[i].Gain(task);
            }
        }
    }
}
