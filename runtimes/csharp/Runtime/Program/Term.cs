#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>A score from 0 to 1. A shared consideration is one term, however often it is used.</summary>
    internal abstract class Term
    {
    }

    /// <summary>A consideration: one value through one curve.</summary>
    internal sealed class Leaf : Term
    {
        public Expression Value = null!;
        public CompiledCurve Curve = null!;
    }

    /// <summary>A group. Its cheapest members come first.</summary>
    internal sealed class Branch : Term
    {
        public Combiner Combiner;
        public CompiledMember[] Members = Array.Empty<CompiledMember>();
        public CompiledCurve? Curve;
        public double TotalWeight;
    }
}
