#nullable enable

using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>A value compared with a constant. Tasks that write the same condition share one.</summary>
    internal sealed class CompiledCondition
    {
        public int Index;
        public Expression Value = null!;

        /// <summary>Whether the target in its value is the goal's, whatever its task has picked.</summary>
        public bool OfGoalTarget;
        public Comparison Op;
        public double Constant;
        public string Label = "";

        /// <summary>
        /// Whether it is more than an input or a measure against a constant. No post implies such a one.
        /// </summary>
        public bool IsFormula => Value.Op == Engine.Op.Cached;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Accepts(double number) => Op.Holds(number, Constant);
    }
}
