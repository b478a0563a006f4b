#nullable enable

namespace Ponder.Engine
{
    /// <summary>
    /// A condition about the target in one slot. If it compares one input with what no task changes, that is worked
    /// out.
    /// </summary>
    internal sealed class GroundCondition
    {
        private const int NoCell = int.MinValue;

        /// <summary>The slots of the tasks that need it, for which its helpers have been looked for.</summary>
        public readonly BitSet Served = new();
        public CompiledCondition Condition = null!;
        public int Slot;

        /// <summary>Its position among the conditions of its scope.</summary>
        public int Number;

        /// <summary>The same condition in another slot.</summary>
        public GroundCondition? Sibling;

        /// <summary>The input that it compares, and that one's cell; if there is one.</summary>
        public CompiledInput? Input;
        public int Cell;
        public Comparison Op;
        public double Constant;

        /// <summary>The state must be the initial one.</summary>
        public static GroundCondition Take(SearchScope scope, CompiledCondition condition, int slot)
        {
            GroundCondition ground = scope.Arena.Take(static () => new GroundCondition());
            ground.Served.Clear();
            ground.Condition = condition;
            ground.Slot = slot;
            ground.Op = condition.Op;
            ground.Constant = condition.Constant;
            ground.Input = condition.Value.Input;
            if (condition.IsFormula && condition.Op == Comparison.Equal && condition.Constant == 1)
            {
                ground.Simplify(condition.Value.Operands[0], scope);
            }

            ground.Cell = ground.Input == null ? NoCell : scope.State.CellOf(ground.Input, slot);
            return ground;
        }

        /// <summary>
        /// Returns whether a value, worked out in one slot, may read an input of the target in another.
        /// </summary>
        public static bool Reads(Expression value, int slot, CompiledInput input, int inputSlot) =>
            (!input.OfTarget || inputSlot == slot || value.ReadsAllTargets || value.ReadsGoalTarget)
                && value.DependsOn(input);

        public bool Reads(Change change) => Reads(Condition.Value, Slot, change.Input, change.Slot);

        private void Simplify(Expression test, SearchScope scope)
        {
            for (int side = 0; side < 2 && Comparisons.Of(test.Op) is { } compared; side++)
            {
                Expression read = test.Operands[side];
                Expression other = test.Operands[1 - side];
                if (read.Input?.Type == InputType.Number && !scope.Index.IsFixed(read) && scope.Index.IsFixed(other))
                {
                    double bound = scope.State.Value(other, 0, Slot);
                    if (double.IsFinite(bound))
                    {
                        Input = read.Input;
                        Op = side == 0 ? compared : compared.Mirrored();
                        Constant = bound;
                    }
                }
            }
        }
    }
}
