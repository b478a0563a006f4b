#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>What the engine needs of a list, with no garbage.</summary>
    internal static class ListExtensions
    {
        public static T Pop<T>(this List<T> list)
        {
            T last = list[^1];
            list.RemoveAt(list.Count - 1);
            return last;
        }

        public static void Truncate<T>(this List<T> list, int count) => list.RemoveRange(count, list.Count - count);

        /// <summary>Sorts by a key, and keeps equal items in their order.</summary>
        public static void StableSort<T>(this List<T> list, Func<T, int> key)
        {
            for (int i = 1; i < list.Count; i++)
            {
                T item = list[i];
                int itemKey = key(item);
                int low = 0;
                for (int high = i; low < high;)
                {
                    int middle = (low + high) / 2;
                    if (key(list[middle]) <= itemKey)
                    {
                        low = middle + 1;
                    }
                    else
                    {
                        high = middle;
                    }
                }
                if (low < i)
                {
                    list.RemoveAt(i);
                    list.Insert(low, item);
                }
            }
        }
    }
}
