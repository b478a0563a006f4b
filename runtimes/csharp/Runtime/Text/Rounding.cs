#nullable enable

using System;
using System.Globalization;

namespace Ponder.Engine
{
    /// <summary>Rounds numbers for display, the same in every culture.</summary>
    internal static class Rounding
    {
        /// <summary>Returns the number to about four digits.</summary>
        public static string Brief(double number) =>
            number.ToString(Math.Abs(number) is >= 1000 and < 1e9 ? "F0" : "G4", CultureInfo.InvariantCulture);
    }
}
