#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>
    /// What the post of a task says of one value. It stands until an input of that value changes.
    /// </summary>
    internal sealed class Postcondition
    {
        public CompiledCondition[] Conditions = Array.Empty<CompiledCondition>();

        public Expression Value => Conditions[0].Value;

        /// <summary>
        /// Returns whether a condition on the same value must hold, once that much has been added since.
        /// </summary>
        public bool Implies(CompiledCondition asked, double added)
        {
            int values = Value.ValueCount;
            for (int option = 0; option < values; option++)
            {
                if (Allows(option) && !asked.Accepts(option))
                {
                    return false;
                }
            }

            if (values > 0)
            {
                return true;
            }

            bool below = true, equal = true, above = true;
            foreach (CompiledCondition known in Conditions)
            {
                double bound = known.Constant + added;
                bool near = Tolerance.IsNear(bound, asked.Constant);
                bool higher = !near && bound > asked.Constant;
                below &= known.Op.AllowsBelow() || !(near || higher);
                above &= known.Op.AllowsAbove() || higher;
                equal &= near ? known.Op.AllowsEqual() : higher ? known.Op.AllowsBelow() : known.Op.AllowsAbove();
            }
            return (asked.Op.AllowsBelow() || !below)
                && (asked.Op.AllowsEqual() || !equal)
                && (asked.Op.AllowsAbove() || !above);
        }

        private bool Allows(double number)
        {
            foreach (CompiledCondition known in Conditions)
            {
                if (!known.Accepts(number))
                {
                    return false;
                }
            }

            return true;
        }
    }
}
