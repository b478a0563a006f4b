#nullable enable

namespace Ponder.Engine
{
    /// <summary>How planning came out. A goal that is satisfied needs no step.</summary>
    internal enum PlanResult
    {
        Plan,
        Satisfied,
        NoPlan,
        Limit,
    }
}
