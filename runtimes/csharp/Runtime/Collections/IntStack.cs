#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>A list of ints that grows at its end. Its memory is reused.</summary>
    internal sealed class IntStack
    {
        private int[] items = Array.Empty<int>();

        public int Count { get; private set; }

        public int this[int position] => items[position];

        public Span<int> Span => items.AsSpan(0, Count);

        public int IndexOf(int item) => Span.IndexOf(item);

        public void Push(int item)
        {
            if (Count == items.Length)
            {
                Array.Resize(ref items, 2 * Count + 4);
            }

            items[Count++] = item;
        }

        public void PushAll(Span<int> more)
        {
            foreach (int item in more)
            {
                Push(item);
            }
        }

        public int Pop() => items[--Count];

        public void Clear() => Count = 0;

        /// <summary>Puts an item first, and drops any other copy of it.</summary>
        public void MoveToFront(int item)
        {
            if (IndexOf(item) < 0)
            {
                Push(item);
            }

            Array.Copy(items, 0, items, 1, IndexOf(item));
            items[0] = item;
        }
    }
}
