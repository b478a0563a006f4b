#nullable enable

using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>Says which goals are cooling down.</summary>
    internal interface ICooldowns
    {
        bool IsCooling(int task, Blackboard? target);
    }

    /// <summary>
    /// All that goals are scored from: an agent's inputs, its targets, its current goal and its cooldowns.
    /// </summary>
    internal sealed class ScoringContext
    {
        public const int NoTask = -1;

        public readonly AgentProfile Profile;
        public readonly Blackboard Own;
        public int CurrentTask = NoTask;
        public Blackboard? CurrentTarget;
        private readonly ICooldowns cooldowns;

        public ScoringContext(AgentProfile profile, Blackboard own, ICooldowns cooldowns)
        {
            Profile = profile;
            Own = own;
            this.cooldowns = cooldowns;
        }

        /// <summary>
        /// Returns a goal's first row from that one on, or -1. A row is the position of a target, or 0 if it takes
        /// none.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int RowOf(CompiledGoal goal, int from) => goal.Targeted ? TargetRowOf(goal, from) : -from;

        /// <summary>A target that is gone has a row for the current goal alone.</summary>
        public bool HasRow(CompiledGoal goal, Blackboard target) =>
            goal.Takes(target.Kind) && (!target.IsGone || IsCurrent(goal.Task, target));

        public bool IsCurrent(int task, Blackboard? target) => task == CurrentTask && target == CurrentTarget;

        /// <summary>Returns whether a row cannot win whatever it scores.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool IsOut(CompiledGoal goal, Blackboard? target) =>
            (goal.Claims && target != null && target.IsTaken) || cooldowns.IsCooling(goal.Task, target);

        private int TargetRowOf(CompiledGoal goal, int from)
        {
            for (int row = from; row < Own.Targets.Count; row++)
            {
                if (HasRow(goal, Own.Targets[row]))
                {
                    return row;
                }
            }

            return -1;
        }
    }
}
