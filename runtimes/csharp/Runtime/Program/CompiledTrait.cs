#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>The goals that a trait adds, and its factors by the position of a goal.</summary>
    internal sealed class CompiledTrait
    {
        public readonly Dictionary<int, double> Multipliers = new();
        public string Name = "";
        public int[] Tasks = Array.Empty<int>();
    }
}
