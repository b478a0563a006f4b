#nullable enable

namespace Ponder.Engine
{
    /// <summary>What an input holds.</summary>
    internal enum InputType
    {
        Number,
        Boolean,
        Choice,
        Vector,
        Predicate,
    }
}
