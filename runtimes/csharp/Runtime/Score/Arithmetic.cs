#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>
    /// The operations of expressions on plain numbers. An unknown operand, NaN, gives an unknown result.
    /// </summary>
    internal static class Arithmetic
    {
        private const double MinNormal = 2.2250738585072014E-308;
        private const double DegreesPerRadian = 57.29577951308232;

        public static double Apply(Op op, double x) => op switch
        {
            Op.Negate => -x,
            Op.Not => 1 - x,
            Op.Abs => Math.Abs(x),
            Op.Sqrt => Math.Sqrt(x),
            Op.Exp => Exponential.Exp(x),
            Op.Ln => Math.Log(x),
            Op.Sin => Math.Sin(x),
            Op.Cos => Math.Cos(x),
            Op.Floor => Math.Floor(x),
            Op.Ceil => Math.Ceiling(x),
            _ => Round(x),
        };

        public static double Apply(Op op, double x, double y) => op switch
        {
            Op.Add or Op.Sum => x + y,
            Op.Subtract => x - y,
            Op.Multiply => x * y,
            Op.Divide => x / y,
            Op.Modulo => Modulo(x, y),
            Op.Power => Power(x, y),
            Op.Min or Op.Least => Doubles.Min(x, y),
            Op.Max or Op.Most => Doubles.Max(x, y),
            _ => Compare((Comparison)(op - Op.Below), x, y),
        };

        public static double Length(double x, double y, double z)
        {
            double square = x * x + y * y + z * z;
            if (square is >= MinNormal and < double.PositiveInfinity)
            {
                return Math.Sqrt(square);
            }

            double scale = Math.Max(Math.Abs(x), Math.Max(Math.Abs(y), Math.Abs(z)));
            return scale == 0 || !double.IsFinite(scale) ? scale : scale * Length(x / scale, y / scale, z / scale);
        }

        public static double Angle(double x, double y, double z, double toX, double toY, double toZ)
        {
            double one = Length(x, y, z);
            double other = Length(toX, toY, toZ);
            if (one == 0 || other == 0)
            {
                return 0;
            }
            // From the chord and its complement between unit vectors: exact near 0 and 180, where acos is not.
            double apart = Length(x / one - toX / other, y / one - toY / other, z / one - toZ / other);
            double along = Length(x / one + toX / other, y / one + toY / other, z / one + toZ / other);
            return 2 * Math.Atan2(apart, along) * DegreesPerRadian;
        }

        private static double Compare(Comparison op, double x, double y) =>
            double.IsNaN(x) || double.IsNaN(y) ? double.NaN : op.Holds(x, y) ? 1 : 0;

        private static double Modulo(double number, double period)
        {
            double wrapped = number % period;
            if (wrapped == 0 || (wrapped < 0) == (period < 0))
            {
                return wrapped;
            }
            // A tiny negative remainder rounds up to the period itself, hence the second remainder.
            return double.IsInfinity(period) ? wrapped + period : (wrapped + period) % period;
        }

        private static double Power(double x, double exponent)
        {
            if (double.IsNaN(x) || double.IsNaN(exponent))
            {
                return double.NaN;
            }

            return exponent == 2 ? x * x : Math.Abs(x) == 1 && double.IsInfinity(exponent) ? 1 : Math.Pow(x, exponent);
        }

        /// <summary>Takes halves away from zero.</summary>
        private static double Round(double x)
        {
            double whole = Math.Floor(Math.Abs(x));
            return Doubles.CopySign(Math.Abs(x) - whole >= 0.5 ? whole + 1 : whole, x);
        }
    }
}
