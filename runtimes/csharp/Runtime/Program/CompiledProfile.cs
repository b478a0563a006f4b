#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>What one type of character changes, with its bases merged in.</summary>
    internal sealed class CompiledProfile
    {
        public static readonly CompiledProfile None = new();

        /// <summary>Null for an agent with no profile.</summary>
        public string? Name;
        public double Variety;

        /// <summary>The positions of its goals; null for all.</summary>
        public int[]? Tasks;
        public CompiledGoal[] Changed = Array.Empty<CompiledGoal>();
        public Dictionary<int, Branch> PickScores = new();
        public Defaults Defaults = Defaults.None;

        public Branch PickScore(CompiledTask task) =>
            PickScores.TryGetValue(task.Index, out Branch? own) ? own : task.Pick!.Score;
    }
}
