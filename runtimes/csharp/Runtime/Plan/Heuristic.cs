#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// A lower bound on the weight of the rest of a plan: what is left of the agenda, the helpers that the counters
    /// need, and the landmark cut on what that leaves of each helper's weight.
    /// </summary>
    internal sealed class Heuristic
    {
        private static readonly List<Counter> NoCounters = new();
        private readonly SearchScope scope;
        private readonly PlanWeights planWeights;
        private readonly CounterBound counterBound;
        private readonly LandmarkCut landmarkCut = new();
        private double[] weights = null!;
        private double[] uncounted = null!;

        public Heuristic(SearchScope scope, PlanWeights planWeights)
        {
            this.scope = scope;
            this.planWeights = planWeights;
            counterBound = new CounterBound(scope);
        }

        /// <summary>The state must be the initial one.</summary>
        public void Start()
        {
            Arena arena = scope.Arena;
            int helpers = scope.Helpers.Count;
            weights = arena.TakeArray<double>(helpers);
            uncounted = arena.TakeArray<double>(helpers);
            int[][] needs = arena.TakeArray<int[]>(helpers);
            int[][] achieves = arena.TakeArray<int[]>(helpers);
            for (int i = 0; i < helpers; i++)
            {
                AgendaItem helper = scope.Agenda.First.NewHelper(scope.Helpers[i], arena);
                var whole = Remainder.Take(scope, planWeights, NoCounters, helper, helper);
                weights[i] = whole.Weight;
                whole.NeededFirst.AndNot(scope.FiniteCosts);
                needs[i] = Numbers(whole.NeededFirst);
                achieves[i] = Numbers(whole.Achieved);
            }
            landmarkCut.Start(scope.Conditions.Count, needs, achieves, arena);
            counterBound.Start(weights);
        }

        public Remainder RemainderFrom(AgendaItem item)
        {
            var rest = Remainder.Take(scope, planWeights, counterBound.Counters, item, null);
            rest.Needed.AndNot(rest.AchievedInTime);
            rest.Wanted = Numbers(rest.Needed);
            return rest;
        }

        /// <summary>
        /// Returns the bound in the present state, or a guess that may be too high. Infinity means that no plan goes
        /// on.
        /// </summary>
        public double Estimate(Remainder rest, StateSpace space, bool guess)
        {
            weights.CopyTo(uncounted, 0);
            double counted = space.IsExact ? Count(rest.LastDemands, Count(rest.FirstDemands, 0)) : 0;
            if (double.IsPositiveInfinity(counted))
            {
                return counted;
            }

            for (int i = 0; i < scope.Conditions.Count; i++)
            {
                GroundCondition condition = scope.Conditions[i];
                landmarkCut.SetMet(
                    i,
                    rest.AchievedInTime[i] || scope.FiniteCosts[i] || space.Holds(condition.Condition, condition.Slot));
            }
            scope.Work.Spend(2L * scope.Conditions.Count);
            double bound = counted + landmarkCut.Bound(rest.Wanted, uncounted, guess, scope.Work);
            // Weights are whole numbers, but a bound on them carries rounding errors.
            return rest.Weight + Math.Max(0, Math.Ceiling(bound * (1 - 1e-9) - 1e-3));
        }

        /// <summary>
        /// Returns how much more than the last estimate a plan must weigh if it adds that helper here.
        /// </summary>
        public double ExtraCost(int helper) => Math.Max(0, Math.Floor(uncounted[helper] * (1 - 1e-9)) - 1);

        private double Count(double[]? demands, double best)
        {
            double bound = demands == null ? 0 : counterBound.Bound(demands);
            if (bound > best)
            {
                counterBound.Uncounted(uncounted);
            }

            return Math.Max(bound, best);
        }

        private int[] Numbers(BitSet set)
        {
            int[] numbers = scope.Arena.TakeArray<int>(set.Count);
            for (int i = 0, at = set.Next(0); at >= 0; at = set.Next(at + 1))
            {
                numbers[i++] = at;
            }

            return numbers;
        }
    }
}
