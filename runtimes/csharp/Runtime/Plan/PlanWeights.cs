#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>
    /// A plan's weight is one whole number that orders plans by cost, then by steps, then by the ranks of the
    /// targets that it picks and by how many helpers are not simple tasks.
    /// </summary>
    internal sealed class PlanWeights
    {
        private const double StepWeight = 1024;
        private const double CostWeight = 512 * StepWeight;

        /// <summary>
        /// In billionths. A cost that is a formula is rounded to this, which leaves room for the rest of a weight.
        /// </summary>
        private const double FormulaCostUnit = 1000;
        private readonly SearchScope scope;
        private double costUnit;

        public PlanWeights(SearchScope scope)
        {
            this.scope = scope;
        }

        public static double Gcd(double one, double other) => other == 0 ? Math.Abs(one) : Gcd(other, one % other);

        /// <summary>Returns the least that the steps, the option or the candidate of a task weigh.</summary>
        public static double LeastInside(GroundTask task)
        {
            if (double.IsNaN(task.LeastWeight))
            {
                double least = task.IsChoice ? double.PositiveInfinity : 0;
                foreach (GroundTask child in task.Children)
                {
                    double weight = child.IsStep ? child.LeastWeight : child.Rank + LeastInside(child);
                    least = task.IsChoice ? Math.Min(least, weight) : least + weight;
                }
                task.LeastWeight = least;
            }
            return task.LeastWeight;
        }

        /// <summary>The state must be the initial one.</summary>
        public void Start()
        {
            double unit = 0;
            foreach (GroundTask task in scope.Tasks)
            {
                if (task.IsStep)
                {
                    unit = Gcd(
                        unit,
                        task.Task.FiniteCost != null
                            ? FormulaCostUnit
                            : Billionths(scope.State.Cost(task.Task, task.Slot)));
                }
            }

            costUnit = Math.Max(1, unit);
            foreach (GroundTask task in scope.Tasks)
            {
                if (task.IsStep)
                {
                    task.LeastWeight = OfStep(task, new CostBound(scope, task.Slot).Least(task.Task));
                }
            }
        }

        /// <summary>Returns what the start of an item adds to a plan's weight, in the present state.</summary>
        public double Now(AgendaItem item) =>
            item.IsStep && item.Task.FiniteCost != null
                ? OfStep(scope.Of(item), scope.State.Cost(item.Task, item.Slot))
                : Least(item);

        /// <summary>Returns the least that it adds in any state.</summary>
        public double Least(AgendaItem item)
        {
            if (item.Started || item.IsPick)
            {
                return 0;
            }

            GroundTask task = scope.Of(item);
            return item.IsStep ? task.LeastWeight : task.Rank + (item.Helped != null ? 1 : 0);
        }

        private static double Billionths(double cost) => Doubles.Rint(Math.Min(cost, 1e100) * 1e9);

        private double OfStep(GroundTask task, double cost) =>
            Doubles.Rint(Billionths(cost) / costUnit) * CostWeight + StepWeight + task.Rank;
    }
}
