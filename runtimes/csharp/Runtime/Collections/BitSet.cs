#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>A set of small whole numbers that grows as needed. Its memory is reused.</summary>
    internal sealed class BitSet
    {
        private ulong[] words = Array.Empty<ulong>();

        /// <summary>How many words have been written since it was last cleared.</summary>
        private int used;

        public bool IsEmpty => used == 0 || Next(0) < 0;

        public int Count
        {
            get
            {
                int count = 0;
                for (int bit = Next(0); bit >= 0; bit = Next(bit + 1))
                {
                    count++;
                }

                return count;
            }
        }

        public bool this[int bit]
        {
            get => bit >> 6 < used && (words[bit >> 6] & (1UL << bit)) != 0;
            set
            {
                if (value)
                {
                    Reach((bit >> 6) + 1);
                    words[bit >> 6] |= 1UL << bit;
                }
                else if (bit >> 6 < used)
                {
                    words[bit >> 6] &= ~(1UL << bit);
                }
            }
        }

        public static BitSet Take(Arena arena)
        {
            BitSet set = arena.Take(static () => new BitSet());
            set.Clear();
            return set;
        }

        public void Clear()
        {
            while (used > 0)
            {
                words[--used] = 0;
            }
        }

        /// <summary>Returns its first number from that one on, or -1.</summary>
        public int Next(int from)
        {
            for (int bit = from; bit >> 6 < used; bit++)
            {
                ulong rest = words[bit >> 6] >> bit;
                if ((rest & 1) != 0)
                {
                    return bit;
                }

                bit |= rest == 0 ? 63 : 0;
            }
            return -1;
        }

        public void Or(BitSet other)
        {
            Reach(other.used);
            for (int i = 0; i < other.used; i++)
            {
                words[i] |= other.words[i];
            }
        }

        public void Xor(BitSet other)
        {
            Reach(other.used);
            for (int i = 0; i < other.used; i++)
            {
                words[i] ^= other.words[i];
            }
        }

        public void And(BitSet other)
        {
            for (int i = 0; i < used; i++)
            {
                words[i] &= other.Word(i);
            }
        }

        public void AndNot(BitSet other)
        {
            for (int i = 0; i < used; i++)
            {
                words[i] &= ~other.Word(i);
            }
        }

        public bool Overlaps(BitSet other)
        {
            for (int i = 0; i < used; i++)
            {
                if ((words[i] & other.Word(i)) != 0)
                {
                    return true;
                }
            }

            return false;
        }

        public bool SetEquals(BitSet other)
        {
            for (int i = 0; i < Math.Max(used, other.used); i++)
            {
                if (Word(i) != other.Word(i))
                {
                    return false;
                }
            }

            return true;
        }

        public IEnumerable<int> Numbers()
        {
            for (int bit = Next(0); bit >= 0; bit = Next(bit + 1))
            {
                yield return bit;
            }
        }

        private ulong Word(int i) => i < used ? words[i] : 0;

        private void Reach(int count)
        {
            if (count > words.Length)
            {
                Array.Resize(ref words, 2 * count);
            }

            used = Math.Max(used, count);
        }
    }
}
