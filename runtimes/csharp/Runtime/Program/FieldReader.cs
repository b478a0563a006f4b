#nullable enable

using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Text;

namespace Ponder.Engine
{
    /// <summary>Reads the fields of a program or a save in turn, and never past its end.</summary>
    internal class FieldReader
    {
        private readonly byte[] bytes;
        private readonly string noun;

        /// <summary>Takes what to call the whole in an error. It starts after the header.</summary>
        public FieldReader(byte[] bytes, string noun)
        {
            this.bytes = bytes;
            this.noun = noun;
        }

        public int Position { get; protected set; } = ProgramReader.HeaderBytes;

        public void Require([DoesNotReturnIf(false)] bool sound, string fault)
        {
            if (!sound)
            {
                throw new ProgramException($"{noun} is corrupt: {fault}, before byte {Position}");
            }
        }

        public void RequireEnd() => Require(Position == bytes.Length, "bytes follow the last table");

        public int Integer() => BinaryPrimitives.ReadInt32LittleEndian(Next(4));

        public long Wide() => BinaryPrimitives.ReadInt64LittleEndian(Next(8));

        public int Natural()
        {
            int number = Integer();
            Require(number >= 0, "a count or an index is negative");
            return number;
        }

        public int Below(int limit)
        {
            int index = Natural();
            Require(index < limit, "an index is out of range");
            return index;
        }

        /// <summary>Reads an index, or -1 for none.</summary>
        public int BelowOrNone(int limit)
        {
            int index = Integer();
            Require(index >= -1 && index < limit, "an index is out of range");
            return index;
        }

        /// <summary>Reads the position of an enum's constant.</summary>
        public int UpTo(int last) => Below(last + 1);

        public int[] Indices(int rows)
        {
            int[] indices = new int[Count(4)];
            for (int i = 0; i < indices.Length; i++)
            {
                indices[i] = Below(rows);
            }

            return indices;
        }

        public virtual bool Flag() => Below(2) == 1;

        public T OneOf<T>(IReadOnlyList<T> rows) => rows[Below(rows.Count)];

        public double Number() => BitConverter.Int64BitsToDouble(Wide());

        public double Number(double least, double most, string name)
        {
            double number = Number();
            if (!(number >= least && number <= most))
            {
                Require(false, name + " is out of range");
            }

            return number;
        }

        public double[] Numbers()
        {
            double[] numbers = new double[Count(8)];
            for (int i = 0; i < numbers.Length; i++)
            {
                numbers[i] = Number();
            }

            return numbers;
        }

        public string Text() => Encoding.UTF8.GetString(Next(Count(1)));

        /// <summary>Reads how many items follow, each of at least that size.</summary>
        public int Count(int itemBytes)
        {
            int count = Natural();
            Require((long)count * itemBytes <= bytes.Length - Position, "a count is larger than what follows");
            return count;
        }

        public T[] List<T>(Func<T> item) => List(new List<T>(), item);

        /// <summary>Adds each row to the table as it is read, so that the next can refer to it.</summary>
        public T[] List<T>(List<T> table, Func<T> row)
        {
            for (int left = Count(4); left > 0; left--)
            {
                table.Add(row());
            }

            return table.ToArray();
        }

        protected Span<byte> Next(int size)
        {
            Require(bytes.Length - Position >= size, "it ends within a table");
            Position += size;
            return bytes.AsSpan(Position - size, size);
        }
    }
}
