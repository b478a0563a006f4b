#nullable enable

using System;
using System.Collections.Generic;
using System.Threading;

namespace Ponder.Engine
{
    /// <summary>
    /// Lends objects and arrays until it is reset, and then lends the same ones again, so that a search makes no
    /// garbage.
    /// </summary>
    internal sealed class Arena
    {
        /// <summary>A search that has taken more is a rare one, and its memory is let go.</summary>
        private const int MaxKept = 50_000;
        private static int typeCount;
        private object?[] pools = new object?[32];
        private long round;
        private int made;

        /// <summary>Takes everything back.</summary>
        public void Reset()
        {
            round++;
            if (made > MaxKept)
            {
                Array.Clear(pools, 0, pools.Length);
                made = 0;
            }
        }

        /// <summary>Returns an object as its last user left it.</summary>
        public T Take<T>(Func<T> make) where T : class
        {
            Pool<T> pool = Shelf(static () => new Pool<T>());
            return pool.Next(round) ?? Keep(pool, make(), 1);
        }

        /// <summary>Returns an array of that very length, cleared.</summary>
        public T[] TakeArray<T>(int length)
        {
            Dictionary<int, Pool<T[]>> byLength = Shelf(static () => new Dictionary<int, Pool<T[]>>());
            if (!byLength.TryGetValue(length, out Pool<T[]>? pool))
            {
                byLength[length] = pool = new Pool<T[]>();
            }

            T[] array = pool.Next(round) ?? Keep(pool, new T[length], 1 + length / 32);
            Array.Clear(array, 0, length);
            return array;
        }

        private T Keep<T>(Pool<T> pool, T item, int size) where T : class
        {
            made += size;
            pool.Items.Add(item);
            return item;
        }

        private T Shelf<T>(Func<T> make) where T : class
        {
            int index = TypeIndex<T>.Value;
            if (index >= pools.Length)
            {
                Array.Resize(ref pools, 2 * index);
            }

            return (T)(pools[index] ??= make());
        }

        private static class TypeIndex<T>
        {
            public static readonly int Value = Interlocked.Increment(ref typeCount);
        }

        private sealed class Pool<T> where T : class
        {
            public readonly List<T> Items = new();

            private long round;
            private int taken;

            /// <summary>Returns null if the caller must add one.</summary>
            public T? Next(long now)
            {
                taken = round == now ? taken + 1 : 1;
                round = now;
                return taken <= Items.Count ? Items[taken - 1] : null;
            }
        }
    }
}
