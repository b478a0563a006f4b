#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>A priority queue that gives out its least item first.</summary>
    internal sealed class Heap<T> where T : class, IComparable<T>
    {
        private readonly List<T> items = new();

        public int Count => items.Count;

        public T First => items[0];

        public IEnumerable<T> Items => items;

        public void Clear() => items.Clear();

        public void Add(T item)
        {
            int at = items.Count;
            items.Add(item);
            for (; at > 0 && item.CompareTo(items[(at - 1) / 2]) < 0; at = (at - 1) / 2)
            {
                items[at] = items[(at - 1) / 2];
            }

            items[at] = item;
        }

        public T? Poll() => items.Count == 0 ? null : Remove();

        public T Remove()
        {
            T first = items[0];
            T last = items.Pop();
            int at = 0;
            for (int child = 1; child < items.Count; at = child, child = 2 * at + 1)
            {
                child += child + 1 < items.Count && items[child].CompareTo(items[child + 1]) > 0 ? 1 : 0;
                if (last.CompareTo(items[child]) <= 0)
                {
                    break;
                }

                items[at] = items[child];
            }
            if (items.Count > 0)
            {
                items[at] = last;
            }

            return first;
        }
    }
}
