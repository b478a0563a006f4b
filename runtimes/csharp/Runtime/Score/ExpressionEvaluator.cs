#nullable enable

using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>
    /// Works out expressions and conditions. Everything of the target's is unknown when there is none.
    /// </summary>
    internal static class ExpressionEvaluator
    {
        public static bool Holds(
            CompiledCondition condition, Blackboard own, Blackboard? target, Blackboard? goalTarget) =>
            condition.Accepts(
                Component(condition.Value, 0, own, condition.OfGoalTarget ? goalTarget : target, goalTarget));

        public static CompiledCondition? FirstUnmet(
            CompiledCondition[] conditions, Blackboard own, Blackboard? target, Blackboard? goalTarget)
        {
            foreach (CompiledCondition condition in conditions)
            {
                if (!Holds(condition, own, target, goalTarget))
                {
                    return condition;
                }
            }

            return null;
        }

        /// <summary>Returns one component of a vector. A number has the same value on every axis.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Component(
            Expression value, int axis, Blackboard own, Blackboard? target, Blackboard? goalTarget) =>
            value.OwnSlot >= 0
                ? own[value.OwnSlot]
                : Compute(value, axis < value.Width ? axis : value.Width - 1, own, target, goalTarget);

        private static double Compute(
            Expression value, int axis, Blackboard own, Blackboard? target, Blackboard? goalTarget)
        {
            Expression[] operands = value.Operands;
            switch (value.Op)
            {
                case Op.Constant:
                    return value.Constant[axis];
                case Op.Input or Op.Predicate:
                    Blackboard? board = value.Input!.OfTarget ? target : own;
                    return board == null ? double.NaN : board[value.Input.Slot + axis];
                case Op.Cached:
                    return Cached(value, axis, own, target, goalTarget);
                case (>= Op.X and <= Op.Angle) or Op.Same:
                    return Measure(value.Op, operands, own, target, goalTarget);
                case Op.Sum or Op.Least or Op.Most:
                    return Aggregate(value, own, goalTarget);
                case Op.And or Op.Or:
                    return Logic(value.Op == Op.Or ? 1 : 0, operands, own, target, goalTarget);
                case Op.Vector:
                    return Component(operands[axis], 0, own, target, goalTarget);
                case Op.GoalTarget:
                    return Component(operands[0], axis, own, goalTarget, goalTarget);
            }
            double first = Component(operands[0], axis, own, target, goalTarget);
            switch (value.Op)
            {
                case Op.Known:
                    return double.IsNaN(first) ? 0 : 1;
                case Op.If:
                    return double.IsNaN(first)
                        ? first
                        : Component(operands[first != 0 ? 1 : 2], axis, own, target, goalTarget);
                case Op.Lookup:
                    return first >= 0 && first < value.Constant.Length ? value.Constant[(int)first] : double.NaN;
            }
            for (int i = 1; i < operands.Length && !double.IsNaN(first); i++)
            {
                first = Arithmetic.Apply(value.Op, first, Component(operands[i], axis, own, target, goalTarget));
            }

            return operands.Length == 1 ? Arithmetic.Apply(value.Op, first) : first;
        }

        private static double Cached(
            Expression value, int axis, Blackboard own, Blackboard? target, Blackboard? goalTarget)
        {
            FormulaCache? cache = (value.ReadsTarget ? target : own)?.Cache;
            if (cache == null)
            {
                return double.NaN;
            }

            int cell = value.Cell + axis;
            Blackboard? key = value.ReadsGoalTarget ? goalTarget ?? own : null;
            if (cache.Has(cell, own.Version, key))
            {
                return cache[cell];
            }

            double computed = Component(value.Operands[0], axis, own, target, goalTarget);
            if (!own.Missed)
            {
                cache.Put(cell, own.Version, key, computed);
            }

            return computed;
        }

        /// <summary>Takes the value that settles the result: 0 for "and", and 1 for "or".</summary>
        private static double Logic(
            double decisive, Expression[] operands, Blackboard own, Blackboard? target, Blackboard? goalTarget)
        {
            double result = 1 - decisive;
            foreach (Expression operand in operands)
            {
                double truth = Component(operand, 0, own, target, goalTarget);
                if (truth == decisive)
                {
                    return decisive;
                }

                result = double.IsNaN(truth) ? truth : result;
            }
            return result;
        }

        private static double Aggregate(Expression value, Blackboard own, Blackboard? goalTarget)
        {
            double total = value.Op == Op.Sum
                ? 0
                : value.Op == Op.Least ? double.PositiveInfinity : double.NegativeInfinity;
            foreach (Blackboard target in own.Targets)
            {
                if ((value.Kind == Expression.AnyKind || value.Kind == target.Kind) && !target.IsGone)
                {
                    double each = Component(value.Operands[0], 0, own, target, goalTarget);
                    total = double.IsNaN(each) ? total : Arithmetic.Apply(value.Op, total, each);
                }
            }

            return total;
        }

        /// <summary>A vector with an unknown component is unknown as a whole.</summary>
        private static double Measure(
            Op op, Expression[] operands, Blackboard own, Blackboard? target, Blackboard? goalTarget)
        {
            if (!IsKnown(operands[0], out double x, out double y, out double z))
            {
                return double.NaN;
            }

            if (operands.Length == 1)
            {
                return op == Op.Length ? Arithmetic.Length(x, y, z) : op == Op.X ? x : op == Op.Y ? y : z;
            }

            if (!IsKnown(operands[1], out double toX, out double toY, out double toZ))
            {
                return double.NaN;
            }

            if (op == Op.Same)
            {
                return Tolerance.IsNear(x, toX) && Tolerance.IsNear(y, toY) && Tolerance.IsNear(z, toZ) ? 1 : 0;
            }

            return op == Op.Angle
                ? Arithmetic.Angle(x, y, z, toX, toY, toZ)
                : Arithmetic.Length(x - toX, y - toY, z - toZ);

            bool IsKnown(Expression vector, out double first, out double second, out double third)
            {
                first = Compute(vector, 0, own, target, goalTarget);
                second = Compute(vector, 1, own, target, goalTarget);
                third = vector.Width == 3 ? Compute(vector, 2, own, target, goalTarget) : 0;
                return !(double.IsNaN(first) || double.IsNaN(second) || double.IsNaN(third));
            }
        }
    }
}
