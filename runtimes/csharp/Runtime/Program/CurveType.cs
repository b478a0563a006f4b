#nullable enable

namespace Ponder.Engine
{
    /// <summary>The shape of a response curve.</summary>
    internal enum CurveType
    {
        Linear,
        Power,
        Logistic,
        Gaussian,
        Step,
        Decay,
        Points,
        Table,
        Iaus,
    }
}
