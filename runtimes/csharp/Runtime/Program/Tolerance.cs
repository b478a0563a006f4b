#nullable enable

using System;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>The tolerance that lets a game's 32-bit 0.7, which is 0.699999988, meet a designer's 0.7.</summary>
    internal static class Tolerance
    {
        public static double Of(double value) => 1e-9 + 1e-7 * Math.Abs(value);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool IsNear(double value, double constant) =>
            value == constant || (Math.Abs(value - constant) <= Of(constant) && !double.IsInfinity(constant));
    }
}
