#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>A response curve: a shape stretched between two scores.</summary>
    internal sealed class CompiledCurve
    {
        public CurveType Type;
        public double Low;
        public double High;
        public double[] Parameters =
            Array.Empty<double>();
    }
}
