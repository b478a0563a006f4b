#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// Values that replace some inputs' own defaults in a new blackboard: the state of a profile or of a kind.
    /// </summary>
    internal sealed class Defaults
    {
        public static readonly Defaults None = new();

        public readonly List<(int Slot, double[] Numbers)> Values = new();

        public double[] Over(double[] general)
        {
            double[] numbers = general.ToArray();
            foreach ((int slot, double[] own) in Values)
            {
                own.CopyTo(numbers, slot);
            }

            return numbers;
        }
    }
}
