#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>
    /// Finds what a task costs at least in any state, by interval arithmetic. What no task changes has its initial
    /// value.
    /// </summary>
    internal struct CostBound
    {
        /// <summary>Derived inputs can make a small formula stand for a huge tree.</summary>
        private const int MaxVisits = 200;
        private static readonly (double, double) Any = (double.NegativeInfinity, double.PositiveInfinity);
        private readonly SearchScope scope;
        private readonly int slot;
        private int visits;

        /// <summary>The state must be the initial one.</summary>
        public CostBound(SearchScope scope, int slot)
        {
            this.scope = scope;
            this.slot = slot;
            visits = 0;
        }

        public double Least(CompiledTask task)
        {
            if (scope.Index.IsFixed(task.Cost))
            {
                return scope.State.Cost(task, slot);
            }

            double low = Of(task.Cost).Low;
            return low > CompiledTask.MinCost ? low : CompiledTask.MinCost;
        }

        private static (double Low, double High) Combine(
            Op op, (double Low, double High) one, (double Low, double High) other) =>
            op switch
            {
                Op.Add => (one.Low + other.Low, one.High + other.High),
                Op.Subtract => (one.Low - other.High, one.High - other.Low),
                Op.Multiply => Times(one, other.Low, other.High),
                Op.Divide => other.Low > 0 ? Times(one, 1 / other.High, 1 / other.Low) : Any,
                Op.Min => (Math.Min(one.Low, other.Low), Math.Min(one.High, other.High)),
                Op.Max => (Math.Max(one.Low, other.Low), Math.Max(one.High, other.High)),
                _ => (Math.Min(one.Low, other.Low), Math.Max(one.High, other.High)),
            };

        private static (double, double) Times((double Low, double High) one, double low, double high)
        {
            double a = Product(one.Low, low);
            double b = Product(one.Low, high);
            double c = Product(one.High, low);
            double d = Product(one.High, high);
            return (Math.Min(Math.Min(a, b), Math.Min(c, d)), Math.Max(Math.Max(a, b), Math.Max(c, d)));
        }

        private static double Product(double one, double other) => one == 0 || other == 0 ? 0 : one * other;

        private (double Low, double High) Of(Expression value)
        {
            if (++visits > MaxVisits || value.Width > 1)
            {
                return Any;
            }

            if (scope.Index.IsFixed(value))
            {
                double number = scope.State.Value(value, 0, slot);
                return double.IsNaN(number) ? Any : (number, number);
            }
            Expression[] operands = value.Operands;
            return value.Op switch
            {
                Op.Cached => Of(operands[0]),
                Op.Negate => Combine(Op.Subtract, (0, 0), Of(operands[0])),
                Op.Length or Op.Distance or Op.Angle or Op.Abs or Op.Sqrt or Op.Exp => (0, double.PositiveInfinity),
                Op.Known or Op.Same or (>= Op.Below and <= Op.Or) => (0, 1),
                Op.Input when value.ValueCount > 0 => (0, value.ValueCount - 1),
                Op.If => Combine(Op.If, Of(operands[1]), Of(operands[2])),
                Op.Add or Op.Subtract or Op.Multiply or Op.Divide or Op.Min or Op.Max => Fold(value.Op, operands),
                _ => Any,
            };
        }

        private (double, double) Fold(Op op, Expression[] operands)
        {
            (double, double) total = Of(operands[0]);
            for (int i = 1; i < operands.Length; i++)
            {
                total = Combine(op, total, Of(operands[i]));
            }

            return total;
        }
    }
}
