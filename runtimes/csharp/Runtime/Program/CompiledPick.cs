#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>How a task chooses a target of its own.</summary>
    internal sealed class CompiledPick
    {
        public const int MaxCandidates = 256;

        public Branch Score = null!;
        public int[] Kinds = Array.Empty<int>();

        /// <summary>How many of the best the planner may try.</summary>
        public int Most;
        public bool Claims;

        public bool Takes(int kind) => Kinds.Length == 0 || Kinds.AsSpan().IndexOf(kind) >= 0;
    }
}
