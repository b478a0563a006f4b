#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// A number that tasks add to, seen from one side: its values are multiplied by a sign, so that every condition
    /// that it stands for asks for at least so much.
    /// </summary>
    internal sealed class Counter
    {
        /// <summary>
        /// What it can never fall below. It is NaN if a task may make it unknown, or changes it by a formula.
        /// </summary>
        public double Floor;

        private readonly Dictionary<GroundTask, double> gainsInside = new();
        private int sign;
        private int cell;
        private double start;

        /// <summary>What every change is a multiple of, or 0.</summary>
        private double stride;

        public bool IsKnown => double.IsFinite(start) && !double.IsNaN(Floor);

        /// <summary>Takes the tasks of the scope that change the cell. The state must be the initial one.</summary>
        public static Counter Take(SearchScope scope, int cell, int sign, List<GroundTask> changers)
        {
            Counter counter = scope.Arena.Take(static () => new Counter());
            counter.sign = sign;
            counter.cell = cell;
            counter.Measure(scope.State, changers);
            return counter;
        }

        public double Value(PredictedState state) => sign * state[cell];

        /// <summary>Returns the least value with which those conditions can hold.</summary>
        public double Demand(GroundCondition[] conditions)
        {
            double least = double.NegativeInfinity;
            foreach (GroundCondition condition in conditions)
            {
                Comparison op = condition.Op;
                if (condition.Cell == cell && !(sign > 0 ? op.AllowsBelow() : op.AllowsAbove()))
                {
                    double slack = double.IsFinite(condition.Constant) ? Tolerance.Of(condition.Constant) : 0;
                    double edge = sign * condition.Constant + (op.AllowsEqual() ? -slack : slack);
                    least = Math.Max(
                        least, stride == 0 ? edge : start + stride * Math.Ceiling((edge - start - 1e-11) / stride));
                }
            }
            return least;
        }

        /// <summary>Returns the most that a task's own end can add.</summary>
        public double Gain(GroundTask task) =>
            task.ChangeOf(cell) is { } change ? sign * change.Amount - (change.Adds ? 0 : Floor) : 0;

        /// <summary>Returns the most that a task's steps, its option or its candidate can add.</summary>
        public double GainInside(GroundTask task)
        {
            double most = 0;
            if (task.Children.Count > 0 && !gainsInside.TryGetValue(task, out most))
            {
                most = task.IsChoice ? double.MinValue : 0;
                foreach (GroundTask child in task.Children)
                {
                    double gain = Gain(child) + GainInside(child);
                    most = task.IsChoice ? Math.Max(most, gain) : most + gain;
                }
                gainsInside[task] = most;
            }
            return most;
        }

        private void Measure(PredictedState state, List<GroundTask> changers)
        {
            gainsInside.Clear();
            Floor = start = Value(state);
            double thousandths = 0;
            foreach (GroundTask task in changers)
            {
                Change change = task.ChangeOf(cell)!.Value;
                double step = 1000 * (sign * change.Amount - (change.Adds ? 0 : start));
                bool whole = Math.Abs(step - Doubles.Rint(step)) < 1e-9 && thousandths >= 0;
                thousandths = whole ? PlanWeights.Gcd(thousandths, Doubles.Rint(step)) : -1;
            }
            stride = Math.Max(0, thousandths / 1000);
            foreach (GroundTask task in changers)
            {
                Change change = task.ChangeOf(cell)!.Value;
                double amount = sign * change.Amount;
                // Inside a task with steps, it may have changed since the conditions were checked.
                double before = task.Task.Children.Length > 0 ? double.NegativeInfinity : Demand(task.Needs);
                Floor = Math.Min(Floor, !change.Adds ? amount : amount >= 0 ? Floor : before + amount);
            }
        }
    }
}
