#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>Reads a program's table of expressions, and checks that each can be worked out quickly.</summary>
    internal sealed class ExpressionReader
    {
        private const int MaxCachedSize = 50_000;
        private const int MaxUncachedSize = 32;
        private const int MaxHeight = 1280;
        private readonly FieldReader reader;
        private readonly CompiledInput[] inputs;
        private readonly int kinds;
        private readonly List<(Expression Value, int Height, long Size)> rows = new();
        private readonly int[] cellsUsed = new int[2];

        public ExpressionReader(FieldReader reader, CompiledInput[] inputs, int kinds)
        {
            this.reader = reader;
            this.inputs = inputs;
            this.kinds = kinds;
            reader.List(rows, Row);
        }

        /// <summary>Reads the index of an expression that is to be worked out as it stands.</summary>
        public Expression Value()
        {
            (Expression value, _, long size) = reader.OneOf(rows);
            reader.Require(size <= MaxUncachedSize && !value.Op.IsAggregate(), "a large expression is not cached");
            return value;
        }

        public Expression Scalar()
        {
            Expression value = Value();
            reader.Require(value.Width == 1, "a vector is scored or compared");
            return value;
        }

        private (Expression, int, long) Row()
        {
            var op = (Op)reader.UpTo((int)Op.Cached);
            (Expression Value, int Height, long Size)[] parts = reader.List(() => reader.OneOf(rows));
            reader.Require(op.Takes(parts.Length), "an op has the wrong number of operands");
            Expression made = Make(op, parts.Select(part => part.Value).ToArray());
            int height = 1;
            long size = made.Width;
            for (int i = 0; i < parts.Length; i++)
            {
                reader.Require(Suits(made, i), "operands do not suit their expression");
                height = Math.Max(height, parts[i].Height + 1);
                size += parts[i].Size * (op.IsComponentwise() ? made.Width / parts[i].Value.Width : 1);
            }
            reader.Require(size <= MaxCachedSize && height <= MaxHeight, "an expression is too large");
            return (made, height, op == Op.Cached ? made.Width : size);
        }

        private Expression Make(Op op, Expression[] operands)
        {
            CompiledInput? input = op is Op.Input or Op.Predicate ? reader.OneOf(inputs) : null;
            var made = new Expression(
                op, input, op is Op.Constant or Op.Lookup ? reader.Numbers() : Array.Empty<double>(), operands);
            if (op.IsAggregate())
            {
                made.Kind = reader.UpTo(kinds) - 1;
            }
            else if (op == Op.Cached)
            {
                ref int used = ref cellsUsed[made.ReadsTarget ? 1 : 0];
                made.Cell = used;
                used += made.Width;
            }
            reader.Require(
                (input?.Type == InputType.Predicate) == (op == Op.Predicate) && made.Width is >= 1 and <= 3,
                "a value does not suit its op");
            return made;
        }

        private static bool Suits(Expression whole, int position)
        {
            Op op = whole.Op;
            Expression operand = whole.Operands[position];
            if (operand.Op.IsAggregate())
            {
                return op == Op.Cached;
            }

            if (op.IsMeasure())
            {
                return operand.Width >= (op == Op.Z ? 3 : 2) && operand.Width == whole.Operands[0].Width;
            }

            return operand.Width == 1
                || (op.IsComponentwise() && operand.Width == whole.Width && (op != Op.If || position > 0));
        }
    }
}
