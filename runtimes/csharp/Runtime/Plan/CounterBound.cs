#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// The least that helpers must cost for the counters to add up, whatever their order: a linear program over how
    /// often each is used.
    /// </summary>
    internal sealed class CounterBound
    {
        private const int MaxCounters = 48;

        /// <summary>Rows are scaled so that one helper adds at most 1, and no plan has this many helpers.</summary>
        private const double OutOfReach = 10 * Planner.MaxTasks;

        public readonly List<Counter> Counters = new();

        private readonly SearchScope scope;
        private readonly List<double[]> gains = new();
        private readonly double[] scales = new double[MaxCounters];
        private readonly double[] demands = new double[MaxCounters];
        private readonly BitSet seen = new();
        private readonly DualSimplex simplex = new();
        private double[] weights = Array.Empty<double>();

        public CounterBound(SearchScope scope)
        {
            this.scope = scope;
        }

        /// <summary>Takes the weight of each helper. The state must be the initial one.</summary>
        public void Start(double[] helperWeights)
        {
            weights = helperWeights;
            Counters.Clear();
            gains.Clear();
            seen.Clear();
            int found = 0;
            foreach (GroundCondition condition in scope.Conditions)
            {
                for (int side = 0; side < 2 && condition.Input?.Type == InputType.Number; side++)
                {
                    bool bounded = !(side == 0 ? condition.Op.AllowsBelow() : condition.Op.AllowsAbove());
                    if (bounded && !seen[2 * condition.Cell + side] && found < MaxCounters)
                    {
                        seen[2 * condition.Cell + side] = true;
                        List<GroundTask> changers = scope.Changers(condition.Input, condition.Cell);
                        if (changers.Count > 0)
                        {
                            found++;
                            AddRow(Counter.Take(scope, condition.Cell, 1 - 2 * side, changers));
                        }
                    }
                }
            }

            simplex.Start(gains, weights, scope.Arena);
        }

        /// <summary>Takes what each counter and the helpers must come to. Returns infinity if they cannot.</summary>
        public double Bound(double[] wanted)
        {
            for (int row = 0; row < gains.Count; row++)
            {
                double demand = (wanted[row] - Counters[row].Value(scope.State)) / scales[row];
                demands[row] = demand > -OutOfReach ? Math.Min(demand, OutOfReach) : -OutOfReach;
            }
            if (!simplex.Solve(demands, scope.Work))
            {
                return double.PositiveInfinity;
            }

            double bound = 0;
            for (int row = 0; row < gains.Count; row++)
            {
                bound += simplex.Price(row) * demands[row];
            }

            return bound;
        }

        /// <summary>Writes how much of each helper's weight the last bound has not counted.</summary>
        public void Uncounted(double[] costs)
        {
            weights.CopyTo(costs, 0);
            for (int row = 0; row < gains.Count; row++)
            {
                double price = simplex.Price(row);
                for (int helper = 0; price > 0 && helper < costs.Length; helper++)
                {
                    costs[helper] -= price * gains[row][helper];
                }
            }
            for (int helper = 0; helper < costs.Length; helper++)
            {
                costs[helper] = costs[helper] < 1e-9 * weights[helper] ? 0 : Math.Min(costs[helper], weights[helper]);
            }

            scope.Work.Spend(gains.Count * costs.Length / 4);
        }

        private void AddRow(Counter counter)
        {
            double[] row = scope.Arena.TakeArray<double>(weights.Length);
            double largest = 0;
            for (int i = 0; i < row.Length; i++)
            {
                row[i] = counter.Gain(scope.Helpers[i]) + counter.GainInside(scope.Helpers[i]);
                largest = Math.Max(largest, Math.Abs(row[i]));
            }
            if (counter.IsKnown && double.IsFinite(largest))
            {
                scales[gains.Count] = largest == 0 ? 1 : largest;
                for (int i = 0; i < row.Length; i++)
                {
                    row[i] /= scales[gains.Count];
                }

                Counters.Add(counter);
                gains.Add(row);
            }
        }
    }
}
