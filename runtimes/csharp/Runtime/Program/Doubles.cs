#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>Operations on doubles that give the same bits on .NET, Mono and Java.</summary>
    internal static class Doubles
    {
        private const double TwoToThe52 = 4503599627370496;

        /// <summary>Every NaN has the same bits here.</summary>
        public static long Bits(double x) => double.IsNaN(x) ? 0x7FF8000000000000 : BitConverter.DoubleToInt64Bits(x);

        public static double CopySign(double size, double sign) =>
            double.IsNegative(size) == double.IsNegative(sign) ? size : -size;

        /// <summary>Rounds to a whole number, and halves to an even one.</summary>
        public static double Rint(double x) =>
            Math.Abs(x) < TwoToThe52 ? CopySign(Math.Abs(x) + TwoToThe52 - TwoToThe52, x) : x;

        public static double Min(double x, double y) =>
            x < y || double.IsNaN(x) || (x == y && double.IsNegative(x)) ? x : y;

        public static double Max(double x, double y) =>
            x > y || double.IsNaN(x) || (x == y && double.IsNegative(y)) ? x : y;
    }
}
