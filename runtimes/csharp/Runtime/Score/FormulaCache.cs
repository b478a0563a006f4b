#nullable enable

using System;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>
    /// The values of derived inputs and aggregates for one blackboard, each in the cell of its expression.
    /// </summary>
    internal sealed class FormulaCache
    {
        private (double Value, long Version, Blackboard? GoalTarget)[] cells =
            Array.Empty<(double, long, Blackboard?)>();

        public double this[int cell] => cells[cell].Value;

        /// <summary>Takes the agent's version, and the goal's target if the value depends on that.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Has(int cell, long version, Blackboard? goalTarget) =>
            cell < cells.Length
                && cells[cell].Version == version
                && (goalTarget == null || cells[cell].GoalTarget == goalTarget);

        public void Put(int cell, long version, Blackboard? goalTarget, double value)
        {
            if (cell >= cells.Length)
            {
                Array.Resize(ref cells, cell + cell / 2 + 2);
            }

            cells[cell] = (value, version, goalTarget);
        }

        public void Clear() => Array.Clear(cells, 0, cells.Length);
    }
}
