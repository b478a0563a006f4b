#nullable enable

namespace Ponder.Engine
{
    /// <summary>What an expression does with its operands. A program stores an op's position.</summary>
    internal enum Op
    {
        Constant,
        Input,
        Predicate,
        X,
        Y,
        Z,
        Length,
        Distance,
        Angle,
        Subtract,
        Modulo,
        Same,
        Vector,
        Negate,
        Add,
        Multiply,
        Divide,
        Power,
        Min,
        Max,
        Abs,
        Sqrt,
        Exp,
        Ln,
        Sin,
        Cos,
        Floor,
        Ceil,
        Round,
        Below,
        AtMost,
        Equal,
        Unequal,
        AtLeast,
        Above,
        Not,
        And,
        Or,
        If,
        Known,
        Lookup,
        Sum,
        Least,
        Most,
        GoalTarget,
        Cached,
    }

    /// <summary>The families of ops.</summary>
    internal static class Ops
    {
        public static bool Takes(this Op op, int operands) => op switch
        {
            Op.Constant or Op.Input or Op.Predicate => operands == 0,
            Op.Distance or Op.Angle or Op.Subtract or Op.Same or Op.Power or (>= Op.Below and <= Op.Above) =>
                operands == 2,
            Op.Modulo or Op.Add or Op.Multiply or Op.Divide or Op.Min or Op.Max or Op.And or Op.Or => operands >= 2,
            Op.Vector => operands is 2 or 3,
            Op.If => operands == 3,
            _ => operands == 1,
        };

        /// <summary>Returns whether it makes a number of whole vectors.</summary>
        public static bool IsMeasure(this Op op) => op is Op.Same or (>= Op.X and <= Op.Angle);

        public static bool IsComponentwise(this Op op) =>
            op is Op.Subtract or Op.If or Op.GoalTarget or Op.Cached or (>= Op.Negate and <= Op.Divide);

        /// <summary>Returns whether it goes over the agent's targets.</summary>
        public static bool IsAggregate(this Op op) => op is Op.Sum or Op.Least or Op.Most;
    }
}
