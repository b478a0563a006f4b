#nullable enable

using System;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>The formulas of the response curves.</summary>
    internal static class ResponseCurves
    {
        private const long BitsOfOne = 0x3FF0000000000000;

        /// <summary>Returns the score of a value; an unknown one, NaN, scores 0.</summary>
        public static double Score(CompiledCurve curve, double x)
        {
            if (double.IsNaN(x))
            {
                return 0;
            }

            double[] p = curve.Parameters;
            double height = curve.Type switch
            {
                CurveType.Points => Points(p, x),
                CurveType.Table => x >= 0 && x < p.Length ? p[(int)x] : 0,
                CurveType.Iaus => Iaus((int)p[6], Progress(x, p[0], p[1]) - p[4], p[2], p[3], p[5]),
                _ => Height(curve.Type, x, p[0], p.Length > 1 ? p[1] : 0, p.Length > 2 ? p[2] : 0),
            };
            return Clamp(curve.Low + (curve.High - curve.Low) * Clamp(height));
        }

        /// <summary>Returns the same for a member's curve, which never leaves 0..1 and so needs no clamp.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Score(in CompiledMember curve, double x) =>
            double.IsNaN(x)
                ? 0
                : curve.Low + (curve.High - curve.Low) * Height(curve.Type, x, curve.First, curve.Second, curve.Third);

        /// <summary>Limits a number to 0..1; NaN becomes 0.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Clamp(double number)
        {
            // Positive doubles are ordered as their bits are. Masks avoid a branch that would often be mispredicted.
            long bits = double.IsNaN(number) ? 0 : BitConverter.DoubleToInt64Bits(number);
            long excess = (bits & ~(bits >> 63)) - BitsOfOne;
            return BitConverter.Int64BitsToDouble(BitsOfOne + (excess & (excess >> 63)));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Height(CurveType type, double x, double first, double second, double third)
        {
            if (type <= CurveType.Power)
            {
                double t = Progress(x, first, second);
                return type == CurveType.Linear ? t : third == 2 ? t * t : Math.Pow(t, third);
            }
            if (type == CurveType.Logistic)
            {
                return 1 / (1 + Exponential.Exp(second * (first - x)));
            }

            if (type == CurveType.Gaussian)
            {
                double sigmas = (x - first) / second;
                return Exponential.Exp(-0.5 * sigmas * sigmas);
            }
            if (type == CurveType.Decay)
            {
                return x <= first ? 1 : Exponential.Exp2((first - x) / second);
            }

            return x >= first - Tolerance.Of(first) ? 1 : 0;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static double Progress(double x, double from, double to) => Clamp((x - from) / (to - from));

        /// <summary>The forms are linear, polynomial, logistic, logit, normal and sine.</summary>
        private static double Iaus(int form, double u, double slope, double exponent, double yShift)
        {
            double y = form switch
            {
                0 => slope * u,
                1 => slope * Math.Pow(u, exponent),
                2 => slope / (1 + Exponential.Exp(-10 * exponent * (u - 0.5))),
                3 => slope * Math.Log(u / (1 - u)) / 5 + 0.5,
                4 => slope * Exponential.Exp(-30 * exponent * (u - 0.5) * (u - 0.5)),
                _ => 0.5 * slope * Math.Sin(2 * Math.PI * u) + 0.5,
            };
            return double.IsFinite(yShift + y) ? yShift + y : 0;
        }

        /// <summary>Each point is addressed by the position of its x, which its y follows.</summary>
        private static double Points(double[] p, double x)
        {
            int left = 1;
            int right = p.Length - 2;
            if (x <= p[left] || x >= p[right])
            {
                return p[(x <= p[left] ? left : right) + 1];
            }

            while (right - left > 2)
            {
                int middle = ((left + right) / 2) | 1;
                if (p[middle] <= x)
                {
                    left = middle;
                }
                else
                {
                    right = middle;
                }
            }
            double width = p[right] - p[left];
            double t = (x - p[left]) / width;
            double rise = p[right + 1] - p[left + 1];
            if (p[0] == 0)
            {
                return p[left + 1] + rise * t;
            }

            return p[left + 1]
                + rise * t * t * (3 - 2 * t)
                + width * t * (1 - t) * (Slope(p, left) * (1 - t) - Slope(p, right) * t);
        }

        /// <summary>Returns the slope at a point of the cubic Hermite curve that never overshoots.</summary>
        private static double Slope(double[] p, int at)
        {
            if (at == 1 || at == p.Length - 2)
            {
                return 0;
            }

            double h0 = p[at] - p[at - 2];
            double h1 = p[at + 2] - p[at];
            double d0 = (p[at + 1] - p[at - 1]) / h0;
            double d1 = (p[at + 3] - p[at + 1]) / h1;
            if ((d0 <= 0 && d1 >= 0) || (d0 >= 0 && d1 <= 0))
            {
                return 0;
            }

            double w0 = 2 * h1 + h0;
            double w1 = h1 + 2 * h0;
            return (w0 + w1) / (w0 / d0 + w1 / d1);
        }
    }
}
