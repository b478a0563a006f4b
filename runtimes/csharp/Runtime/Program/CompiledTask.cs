#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>
    /// A task, ready to plan and run. One of no design, with only a name and an action, has the index -1.
    /// </summary>
    internal sealed class CompiledTask
    {
        /// <summary>What a cost that is a formula is raised to.</summary>
        public const double MinCost = 0.001;

        public int Index = -1;
        public string Name = "";
        public TaskKind Kind;
        public bool IsGoal;

        /// <summary>The option of <c>agent.goal</c> that stands for it.</summary>
        public int GoalOption;
        public bool IsHelper;
        public bool IsPlannable;
        public CompiledPick? Pick;

        /// <summary>The positions of its steps or options, and the args that each runs with here.</summary>
        public int[] Children = Array.Empty<int>();
        public Args[] ChildArgs = Array.Empty<Args>();

        /// <summary>The simple tasks whose actions run beside it, and their args.</summary>
        public int[] During = Array.Empty<int>();
        public Args[] DuringArgs = Array.Empty<Args>();
        public string Action = "";
        public Args Args = Args.None;
        public Expression Cost = null!;
        public int Attempts;
        public bool Preempts;
        public bool Replans;
        public double Timeout = double.PositiveInfinity;
        public bool IsInterruptible = true;

        /// <summary>It is 0 for a goal, whose cooldown depends on the profile.</summary>
        public double Cooldown;
        public CompiledCondition[] Pre = Array.Empty<CompiledCondition>();
        public CompiledCondition[] Invariants = Array.Empty<CompiledCondition>();
        public CompiledCondition[] Post = Array.Empty<CompiledCondition>();

        /// <summary>For a cost that is a formula, the condition that this is known and finite.</summary>
        public CompiledCondition? FiniteCost;
        public CompiledEffect[] Effects = Array.Empty<CompiledEffect>();
        public Postcondition[] Promises = Array.Empty<Postcondition>();

        /// <summary>What the planner asks as it starts: its pre, its invariants and a finite cost.</summary>
        public CompiledCondition[] Needs = Array.Empty<CompiledCondition>();

        public bool HasSteps => Kind is TaskKind.Compound or TaskKind.Recursive;
    }
}
