#nullable enable

using System;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>A goal as one profile has it.</summary>
    internal sealed class CompiledGoal
    {
        public int Task;
        public Branch Score = null!;
        public bool Targeted;
        public int[] Kinds = Array.Empty<int>();
        public bool Claims;
        public double Weight;
        public double Multiplier;
        public int Priority;
        public double MinScore;
        public double Momentum;
        public double Cooldown;
        public double Retry;

        /// <summary>Takes -1 for a kind that the design does not name.</summary>
        public bool Takes(int kind) => Kinds.Length == 0 ? Targeted : Kinds.AsSpan().IndexOf(kind) >= 0;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double FinalScore(double groupScore, bool current) =>
            groupScore * Weight * Multiplier * (current ? 1 + Momentum : 1);

        public CompiledGoal Times(double factor)
        {
            var copy = (CompiledGoal)MemberwiseClone();
            copy.Multiplier *= factor;
            return copy;
        }
    }
}
