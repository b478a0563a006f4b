#nullable enable

using System.Linq;

namespace Ponder.Engine
{
    /// <summary>A member of a group, with all that scoring it usually takes in one place.</summary>
    internal readonly struct CompiledMember
    {
        public readonly Term Term;
        public readonly double Weight;

        /// <summary>The type, the scores and the parameters of its curve, if it has a slot or a cell.</summary>
        public readonly CurveType Type;
        public readonly double Low;
        public readonly double High;
        public readonly double First;
        public readonly double Second;
        public readonly double Third;

        /// <summary>
        /// That of the agent's own input which is its value, or -1. Likewise the cell of a derived input.
        /// </summary>
        public readonly int Slot;
        public readonly int Cell;

        public CompiledMember(Term term, double weight) : this()
        {
            Term = term;
            Weight = weight;
            Slot = Cell = -1;
            if (term is Leaf { Curve: { Type: < CurveType.Points } curve, Value: var value })
            {
                (Type, Low, High) = (curve.Type, curve.Low, curve.High);
                First = curve.Parameters[0];
                Second = curve.Parameters.ElementAtOrDefault(1);
                Third = curve.Parameters.ElementAtOrDefault(2);
                Slot = value.OwnSlot;
                Cell = value.Op == Op.Cached && !value.ReadsTarget && !value.ReadsPredicate ? value.Cell : -1;
            }
        }
    }
}
