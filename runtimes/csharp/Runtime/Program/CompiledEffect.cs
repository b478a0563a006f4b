#nullable enable

namespace Ponder.Engine
{
    /// <summary>What the end of a task is predicted to do to one input.</summary>
    internal sealed class CompiledEffect
    {
        public CompiledInput Input = null!;
        public bool OfGoalTarget;
        public bool Adds;
        public Expression Value = null!;

        public bool IsConstant => Value.Op == Op.Constant;
    }
}
