#nullable enable

namespace Ponder.Engine
{
    /// <summary>How a task is made of others.</summary>
    internal enum TaskKind
    {
        Simple,
        Compound,
        Recursive,
        Abstract,
    }
}
