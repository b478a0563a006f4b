#nullable enable

using System;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>One goal for one target, with a score that lets it win. It is reused.</summary>
    internal sealed class Candidate : IComparable<Candidate>
    {
        /// <summary>More than the rounding of a score can hide.</summary>
        private const double Margin = 1e-8;
        private CompiledGoal? goal;
        private long tier = long.MinValue;

        public bool IsEmpty => goal == null;

        public CompiledGoal Goal => goal!;

        public Blackboard? Target { get; private set; }

        public double Score { get; private set; }

        public long Tie { get; private set; }

        /// <summary>
        /// False while its score is only the most that it can be, as the game has yet to be asked for something.
        /// </summary>
        public bool IsExact { get; private set; }

        /// <summary>Works out its exact score, and returns whether that still lets it win.</summary>
        public bool Resolve(ScoringContext context)
        {
            Score = Target != null && !context.HasRow(Goal, Target)
                ? double.NaN
                : GoalScoring.EligibleScore(Goal, context, Target);
            IsExact = true;
            return !double.IsNaN(Score);
        }

        public void Clear()
        {
            goal = null;
            Target = null;
            Score = 0;
            tier = long.MinValue;
        }

        public void Copy(Candidate other)
        {
            goal = other.goal;
            Target = other.Target;
            Score = other.Score;
            tier = other.tier;
            Tie = other.Tie;
            IsExact = other.IsExact;
        }

        public bool IsRow(CompiledGoal? otherGoal, Blackboard? target) => goal == otherGoal && Target == target;

        /// <summary>Orders the better first, and an empty one last.</summary>
        public int CompareTo(Candidate other) =>
            RankOrder.Compare(tier, Score, Tie, other.tier, other.Score, other.Tie);

        /// <summary>Returns a score below which a row of that priority is sure to rank below it.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double FloorFor(int priority) =>
            priority > tier ? 0 : priority < tier ? double.PositiveInfinity : Score * (1 - Margin) - Margin;

        /// <summary>Becomes that row if it is the better one.</summary>
        public void Offer(CompiledGoal newGoal, Blackboard? target, double score, long tie, bool exact)
        {
            if (RankOrder.Compare(newGoal.Priority, score, tie, tier, Score, Tie) < 0)
            {
                goal = newGoal;
                Target = target;
                Score = score;
                tier = newGoal.Priority;
                Tie = tie;
                IsExact = exact;
            }
        }
    }
}
