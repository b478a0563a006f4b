#nullable enable

using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.IO;
using System.Text;

namespace Ponder.Engine
{
    /// <summary>Writes the fields of a saved game in turn.</summary>
    internal abstract class StateWriter
    {
        protected StateWriter()
        {
            Data = new BinaryWriter(Bytes);
        }

        /// <summary>For the actions to write to.</summary>
        public BinaryWriter Data { get; }

        protected MemoryStream Bytes { get; } = new();

        /// <summary>Writes a reference to one of the agent's targets, or to none.</summary>
        public abstract void Target(Blackboard? board);

        public void Flag(bool value) => Data.Write(value);

        public void Integer(int value) => Data.Write(value);

        public void Wide(long value) => Data.Write(value);

        public void Number(double value) => Wide(Doubles.Bits(value));

        /// <summary>Writes no count.</summary>
        public void Numbers(Span<double> values)
        {
            foreach (double value in values)
            {
                Number(value);
            }
        }

        public void Text(string value)
        {
            byte[] encoded = Encoding.UTF8.GetBytes(value);
            Integer(encoded.Length);
            Data.Write(encoded);
        }

        public void OptionalText(string? value)
        {
            Flag(value != null);
            if (value != null)
            {
                Text(value);
            }
        }

        public void Integers(Span<int> values)
        {
            Integer(values.Length);
            foreach (int value in values)
            {
                Integer(value);
            }
        }

        public void Bits(BitSet set) => List(set.Numbers(), Integer);

        /// <summary>Writes how many items there are, and then each.</summary>
        public void List<T>(IEnumerable<T> items, Action<T> write)
        {
            int place = Reserve();
            int count = 0;
            foreach (T item in items)
            {
                write(item);
                count++;
            }
            Fill(place, count);
        }

        /// <summary>Leaves room for a size that is not known yet, and returns its place.</summary>
        public int Reserve()
        {
            Integer(0);
            return (int)Bytes.Position - 4;
        }

        /// <summary>Fills in how many bytes have followed that place.</summary>
        public void FillSize(int place) => Fill(place, (int)Bytes.Position - place - 4);

        protected void Fill(int place, int value) =>
            BinaryPrimitives.WriteInt32LittleEndian(Bytes.GetBuffer().AsSpan(place), value);
    }
}
