#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// A number or a vector, worked out from inputs. Equal expressions of one program are the same object.
    /// </summary>
    internal sealed class Expression
    {
        /// <summary>The kind of an aggregate that goes over every target.</summary>
        public const int AnyKind = -1;

        public readonly Op Op;
        public readonly CompiledInput? Input;

        /// <summary>The components of a constant, or the table of a lookup.</summary>
        public readonly double[] Constant;
        public readonly Expression[] Operands;
        public readonly int Width;

        /// <summary>
        /// The slot if it is just one number that the agent holds, which is the commonest operand; else -1.
        /// </summary>
        public readonly int OwnSlot;
        public readonly bool ReadsOwnTarget;
        public readonly bool ReadsGoalTarget;
        public readonly bool ReadsTarget;
        public readonly bool ReadsAllTargets;
        public readonly bool ReadsPredicate;

        /// <summary>An aggregate's kind of target.</summary>
        public int Kind;

        /// <summary>
        /// Where a cached value keeps its first component: in a target's cache if it reads one, else in the agent's.
        /// </summary>
        public int Cell;

        private volatile CompiledInput[]? reads;

        public Expression(Op op, CompiledInput? input, double[] constant, params Expression[] operands)
        {
            Op = op;
            Input = input;
            Constant = constant;
            Operands = operands;
            OwnSlot = op == Op.Input && input != null && !input.OfTarget && input.Width == 1 ? input.Slot : -1;
            int widest = op.IsComponentwise() ? operands.Max(operand => operand.Width) : 1;
            Width = op is Op.Constant or Op.Vector ? constant.Length + operands.Length : input?.Width ?? widest;
            ReadsOwnTarget = !op.IsAggregate()
                && op != Op.GoalTarget
                && (input?.OfTarget == true || operands.Any(operand => operand.ReadsOwnTarget));
            ReadsGoalTarget = op == Op.GoalTarget || operands.Any(operand => operand.ReadsGoalTarget);
            ReadsTarget = ReadsOwnTarget || ReadsGoalTarget;
            ReadsAllTargets = op.IsAggregate() || operands.Any(operand => operand.ReadsAllTargets);
            ReadsPredicate = op == Op.Predicate || operands.Any(operand => operand.ReadsPredicate);
        }

        /// <summary>How many values it can have, counted from 0, or 0 if it is any number.</summary>
        public int ValueCount => Input?.ValueCount ?? (Op == Op.Same ? 2 : 0);

        /// <summary>Every input that it needs, each once, in the design's order.</summary>
        public CompiledInput[] Reads => reads ??= FindReads();

        public bool DependsOn(CompiledInput input)
        {
            foreach (CompiledInput read in Reads)
            {
                if (read == input)
                {
                    return true;
                }
            }

            return false;
        }

        private CompiledInput[] FindReads()
        {
            var seen = new HashSet<Expression>();
            AddTree(seen);
            return seen.Select(part => part.Input)
                .OfType<CompiledInput>()
                .Distinct()
                .OrderBy(input => input.Index)
                .ToArray();
        }

        private void AddTree(HashSet<Expression> seen)
        {
            if (seen.Add(this))
            {
                foreach (Expression operand in Operands)
                {
                    operand.AddTree(seen);
                }
            }
        }
    }
}
