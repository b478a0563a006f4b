#nullable enable

namespace Ponder.Engine
{
    /// <summary>A kind of target, and how many agents may claim one.</summary>
    internal sealed class CompiledKind
    {
        public string Name = "";
        public int Capacity;
        public Defaults Defaults = Defaults.None;
    }
}
