#nullable enable

using System;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>
    /// A tree of tasks, as a list in which each node comes before those inside it. At the top are the helpers that
    /// come before the goal, and then the goal. Its memory is reused.
    /// </summary>
    internal sealed class Plan
    {
        /// <summary>The target of a helper that reads none, until it is known which task it serves.</summary>
        public static readonly Blackboard Unassigned = Blackboard.Empty();

        /// <summary>It may be lowered, to keep only the first nodes.</summary>
        public int Count;

        private Node[] nodes = Array.Empty<Node>();

        /// <summary>It stays empty until a node has a picked target, and may be shorter than the plan.</summary>
        private Blackboard?[] targets = Array.Empty<Blackboard>();

        public int Task(int node) => nodes[node].Task;

        /// <summary>
        /// Returns a node's place among its parent's steps or options; for a helper, that of the one after it.
        /// </summary>
        public int Position(int node) => nodes[node].Position;

        public bool IsHelper(int node) => nodes[node].IsHelper;

        public int Depth(int node) => nodes[node].Depth;

        /// <summary>Returns the target that a pick has given a node, or null if it has the goal's.</summary>
        public Blackboard? Target(int node) => Written(node) is { } target && target != Unassigned ? target : null;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Blackboard? Written(int node) => node < targets.Length ? targets[node] : null;

        /// <summary>Returns the first node after this one and all that is inside it.</summary>
        public int End(int node)
        {
            int end = node + 1;
            while (end < Count && Depth(end) > Depth(node))
            {
                end++;
            }

            return end;
        }

        public void Add(Plan other, int node, int depth) =>
            Add(other.Task(node), other.Position(node), other.IsHelper(node), depth, other.Written(node));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Add(int task, int position, bool helper, int depth, Blackboard? target)
        {
            if (Written(Count) != target)
            {
                SetTarget(Count, target);
            }

            if (nodes.Length == Count)
            {
                Array.Resize(ref nodes, 2 * Count + 2);
            }

            ref Node node = ref nodes[Count++];
            node.Task = task;
            node.Position = position;
            node.IsHelper = helper;
            node.Depth = depth;
        }

        public void SetTask(int node, int task) => nodes[node].Task = task;

        public void SetTarget(int node, Blackboard? target)
        {
            if (Written(node) != target)
            {
                if (node >= targets.Length)
                {
                    Array.Resize(ref targets, 2 * node + 1);
                }

                targets[node] = target;
            }
        }

        public void Copy(Plan other)
        {
            Count = other.Count;
            if (Count == 0)
            {
                return;
            }

            if (nodes.Length < Count)
            {
                nodes = new Node[Count];
            }

            Array.Copy(other.nodes, nodes, Count);
            for (int node = Math.Min(Count, Math.Max(targets.Length, other.targets.Length)) - 1; node >= 0; node--)
            {
                SetTarget(node, other.Written(node));
            }
        }

        public void Save(StateWriter writer)
        {
            writer.Integer(Count);
            for (int node = 0; node < Count; node++)
            {
                writer.Integer(Task(node));
                writer.Integer(Position(node));
                writer.Integer(Depth(node));
                writer.Flag(IsHelper(node));
                writer.Flag(Written(node) == Unassigned);
                writer.Target(Target(node));
            }
        }

        /// <summary>Takes how many tasks there are. It checks nothing of the tree.</summary>
        public void Restore(StateReader reader, int tasks)
        {
            Count = 0;
            for (int left = reader.Below(2 * Planner.MaxTasks); left > 0; left--)
            {
                int task = reader.Below(tasks);
                int position = reader.Natural();
                int depth = reader.Natural();
                bool helper = reader.Flag();
                bool unassigned = reader.Flag();
                Blackboard? target = reader.Board();
                Add(task, position, helper, depth, unassigned ? Unassigned : target);
            }
        }

        private struct Node
        {
            public int Task;
            public int Position;
            public int Depth;
            public bool IsHelper;
        }
    }
}
