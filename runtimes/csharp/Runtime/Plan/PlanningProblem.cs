#nullable enable

namespace Ponder.Engine
{
    /// <summary>What to plan. It is reused, and must not change while a planner works on it.</summary>
    internal sealed class PlanningProblem
    {
        /// <summary>The tasks that may not be added as helpers.</summary>
        public readonly BitSet Avoided = new();

        /// <summary>The tasks that are cooling down, which no plan may have.</summary>
        public readonly BitSet Cooling = new();

        /// <summary>
        /// The running nodes, from the top of the plan down. With any, only what is left of that plan is asked for.
        /// </summary>
        public readonly Plan Underway = new();

        /// <summary>
        /// With any nodes, only the helpers are chosen afresh. It has the running nodes and the rest of the goal's own
        /// tree.
        /// </summary>
        public readonly Plan Kept = new();

        /// <summary>The options that the last running node may not take.</summary>
        public readonly BitSet RuledOut = new();
        public int Goal;
        public Blackboard Own = null!;
        public Blackboard? Target;
        public CompiledProfile Profile = CompiledProfile.None;

        /// <summary>
        /// Lets the next start keep the planner's copy of the blackboards, and what it has learnt to be out of reach.
        /// </summary>
        public bool SameState;

        public void Reset(int goal, Blackboard own, Blackboard? target, CompiledProfile profile)
        {
            (Goal, Own, Target, Profile) = (goal, own, target, profile);
            Avoided.Clear();
            Cooling.Clear();
            RuledOut.Clear();
            Underway.Count = Kept.Count = 0;
            SameState = false;
        }

        public bool Allows(AgendaItem choice, int option) => !choice.Started || !RuledOut[option];
    }
}
