#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>A plan's first part: the state that it leads to, and the item that is next. It is reused.</summary>
    internal sealed class SearchNode : IComparable<SearchNode>
    {
        public double[] Cells = Array.Empty<double>();

        /// <summary>Null once the plan is whole.</summary>
        public AgendaItem? Next;
        public SearchNode? Parent;

        /// <summary>The weight so far, and the least that the rest can weigh.</summary>
        public double Spent;
        public double Estimate;
        public double Priority;
        public int Steps;
        public int Size;
        public int Serial;
        public int Hash;

        /// <summary>Whether a lighter way to the same state has been found since.</summary>
        public bool Replaced;

        /// <summary>Whether the heuristic was asked when it was last visited.</summary>
        public bool Estimated;
        public SearchNode? NextInBucket;

        /// <summary>What was started to get here from the parent.</summary>
        private AgendaItem? begun;

        public SearchNode Fill(
            SearchNode? from, AgendaItem? by, AgendaItem? to, double weight, double rest, int steps, int size)
        {
            (Parent, begun, Next, Spent, Estimate, Steps, Size) =
                (from, by, to, weight, Math.Max(0, rest), steps, size);
            return this;
        }

        /// <summary>Among equals, the one nearest to the end goes first, so that the search dives for a plan.</summary>
        public int CompareTo(SearchNode other)
        {
            if (Priority != other.Priority)
            {
                return Priority < other.Priority ? -1 : 1;
            }

            return Estimate != other.Estimate ? Estimate.CompareTo(other.Estimate) : Serial - other.Serial;
        }

        /// <summary>Adds the tasks that lead here.</summary>
        public void AddTo(Plan plan, InitialState initial)
        {
            Parent?.AddTo(plan, initial);
            if (begun is { Started: false, IsPick: false })
            {
                begun.AddTo(plan, initial);
            }
        }
    }
}
