#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>What a game loads: a sound design, compiled.</summary>
    internal sealed class Program
    {
        public CompiledDesign Design = null!;
        public int[] Colors = Array.Empty<int>();
        public string[] Warnings = Array.Empty<string>();

        /// <summary>The design as JSON, for an editor that attaches. It is empty if it was stripped.</summary>
        public string DesignText = "";
    }
}
