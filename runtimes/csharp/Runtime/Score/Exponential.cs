#nullable enable

using System;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>
    /// Powers of 2 and of e, from plain arithmetic alone, so that every platform gets the same bits.
    /// </summary>
    internal static class Exponential
    {
        private const double Ln2 = 0.6931471805599453;
        private const double Log2E = 1.4426950408889634;
        private const int StepBits = 8;
        private const int Steps = 1 << StepBits;
        private const double TwoToThe200 = 1.6069380442589903E+60;

        /// <summary>
        /// Adding this rounds a number to a whole count of steps, and leaves that count in the low bits.
        /// </summary>
        private const double Rounder = 6755399441055744.0 / Steps;
        private static readonly long[] Powers = Enumerable.Range(0, Steps).Select(BitsOfPower).ToArray();

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Exp(double x) => Exp2(x * Log2E);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Exp2(double x) => Math.Abs(x) < 1000 ? Ordinary(x) : Extreme(x);

        private static long BitsOfPower(int step)
        {
            double taylor = 1;
            for (int n = 20; n > 0; n--)
            {
                taylor = 1 + taylor * (Ln2 * step / Steps) / n;
            }

            return BitConverter.DoubleToInt64Bits(taylor);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Ordinary(double x)
        {
            double shifted = x + Rounder;
            long steps = BitConverter.DoubleToInt64Bits(shifted);
            double power = BitConverter.Int64BitsToDouble(Powers[(int)steps & (Steps - 1)] + (steps >> StepBits << 52));
            double r = (x - (shifted - Rounder)) * Ln2;
            double square = r * r;
            return power + power * (r + square * (0.5 + r * (1.0 / 6) + square * (1.0 / 24)));
        }

        private static double Extreme(double x) =>
            x < 0
                ? Ordinary(Math.Max(x, -1100) + 200) * (1 / TwoToThe200)
                : Ordinary(Math.Min(x, 1100) - 200) * TwoToThe200;
    }
}
