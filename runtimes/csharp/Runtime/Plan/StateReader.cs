#nullable enable

namespace Ponder.Engine
{
    /// <summary>Reads the fields of a saved game.</summary>
    internal abstract class StateReader : FieldReader
    {
        protected StateReader(byte[] bytes) : base(bytes, "the save") { }

        /// <summary>Reads a reference to one of the agent's targets, or to none.</summary>
        public abstract Blackboard? Board();

        public sealed override bool Flag()
        {
            byte value = Next(1)[0];
            Require(value <= 1, "a flag is neither 0 nor 1");
            return value == 1;
        }

        public string? OptionalText() => Flag() ? Text() : null;

        public void Bits(BitSet set, int limit)
        {
            set.Clear();
            for (int left = Count(4); left > 0; left--)
            {
                set[Below(limit)] = true;
            }
        }

        /// <summary>Reads a size, and then that many bytes.</summary>
        public byte[] Block() => Next(Count(1)).ToArray();
    }
}
