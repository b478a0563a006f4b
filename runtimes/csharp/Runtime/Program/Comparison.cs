#nullable enable

using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>The operator of a condition.</summary>
    internal enum Comparison
    {
        Below,
        AtMost,
        Equal,
        Unequal,
        AtLeast,
        Above,
    }

    /// <summary>What each comparison lets pass.</summary>
    internal static class Comparisons
    {
        public static Comparison? Of(Op op) => op is >= Op.Below and <= Op.Above ? (Comparison)(op - Op.Below) : null;

        /// <summary>Returns the one that says the same with its sides swapped.</summary>
        public static Comparison Mirrored(this Comparison op) =>
            op.NeedsOrder() ? (Comparison)(Comparison.Above - op) : op;

        public static bool NeedsOrder(this Comparison op) => op is not (Comparison.Equal or Comparison.Unequal);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool AllowsBelow(this Comparison op) =>
            op is Comparison.Below or Comparison.AtMost or Comparison.Unequal;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool AllowsEqual(this Comparison op) =>
            op is Comparison.Equal or Comparison.AtMost or Comparison.AtLeast;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool AllowsAbove(this Comparison op) =>
            op is Comparison.Above or Comparison.AtLeast or Comparison.Unequal;

        /// <summary>Compares within the tolerance. An unknown value, NaN, passes no comparison.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool Holds(this Comparison op, double value, double constant)
        {
            if (Tolerance.IsNear(value, constant))
            {
                return op.AllowsEqual();
            }

            return value < constant ? op.AllowsBelow() : value > constant && op.AllowsAbove();
        }
    }
}
