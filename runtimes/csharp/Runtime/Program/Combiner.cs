#nullable enable

namespace Ponder.Engine
{
    /// <summary>How a group makes one score of many.</summary>
    internal enum Combiner
    {
        Product,
        Compensated,
        Geometric,
        Mean,
        Sum,
        Min,
        Max,
    }
}
