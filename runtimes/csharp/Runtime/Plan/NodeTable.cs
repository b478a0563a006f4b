#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>
    /// The nodes of one search, by their state. Its memory is reused, and never grows by more than a node at once.
    /// </summary>
    internal sealed class NodeTable
    {
        /// <summary>About 32 MB.</summary>
        private const int MaxCells = 4_000_000;
        private const int CellsOfANode = 14;
        private const int MaxNodesKept = 4096;
        private const int Buckets = 1 << 16;
        private const ulong Scrambler = 0x9E3779B97F4A7C15;

        /// <summary>How many cells a node has.</summary>
        public int Width;

        private readonly List<SearchNode> nodes = new();
        private SearchNode?[] buckets = Array.Empty<SearchNode>();
        private int size;

        public bool IsFull => (long)size * (Width + CellsOfANode) > MaxCells;

        public void Clear()
        {
            if (size > MaxNodesKept)
            {
                Array.Clear(buckets, 0, Buckets);
                nodes.Truncate(MaxNodesKept);
                size = MaxNodesKept;
            }
            for (; size > 0; size--)
            {
                SearchNode node = nodes[size - 1];
                buckets[node.Hash & (Buckets - 1)] = node.Parent = node.NextInBucket = null;
            }
        }

        /// <summary>Returns a node to fill, which is the same one until it has been added.</summary>
        public SearchNode Spare()
        {
            buckets = buckets.Length > 0 ? buckets : new SearchNode[Buckets];
            if (size == nodes.Count)
            {
                nodes.Add(new SearchNode());
            }

            SearchNode node = nodes[size];
            if (node.Cells.Length < Width)
            {
                node.Cells = new double[Width];
            }

            return node;
        }

        /// <summary>
        /// Adds the spare node, unless one with the same state weighs no more, and returns whether it did.
        /// </summary>
        public bool Add(SearchNode node)
        {
            ulong hash = (uint)RuntimeHelpers.GetHashCode(node.Next);
            for (int i = 0; i < Width; i++)
            {
                hash *= Scrambler;
                hash = ((hash << 29) | (hash >> 35)) ^ (ulong)Doubles.Bits(node.Cells[i]);
            }
            node.Hash = (int)(((hash ^ (hash >> 32)) * Scrambler) >> 32);
            int bucket = node.Hash & (Buckets - 1);
            SearchNode? known = buckets[bucket];
            while (known != null && !IsSame(known, node))
            {
                known = known.NextInBucket;
            }

            if (known != null)
            {
                if (known.Spent <= node.Spent)
                {
                    return false;
                }

                known.Replaced = true;
            }
            node.Replaced = false;
            node.Serial = size++;
            node.NextInBucket = buckets[bucket];
            buckets[bucket] = node;
            return true;
        }

        private bool IsSame(SearchNode one, SearchNode other)
        {
            bool same = one.Hash == other.Hash && one.Next == other.Next;
            for (int i = 0; same && i < Width; i++)
            {
                same = Doubles.Bits(one.Cells[i]) == Doubles.Bits(other.Cells[i]);
            }

            return same;
        }
    }
}
