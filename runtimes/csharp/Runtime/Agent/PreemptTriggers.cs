#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// Each pre and while in the trees of an abstract task's options. One that turns true may call for going back.
    /// </summary>
    internal sealed class PreemptTriggers
    {
        /// <summary>The pick is the one that gives the condition its target, if that is within the option.</summary>
        private readonly List<(int Option, CompiledCondition Condition, CompiledPick? Pick)> all = new();
        private readonly CompiledTask[] tasks;

        public PreemptTriggers(CompiledTask choice, CompiledTask[] tasks)
        {
            this.tasks = tasks;
            for (int option = 0; option < choice.Children.Length; option++)
            {
                Add(option, tasks[choice.Children[option]], null, new());
            }
        }

        public int Count => all.Count;

        public int Option(int trigger) => all[trigger].Option;

        /// <summary>Under a pick, it holds if it does for any target that is open to that.</summary>
        public bool Holds(int trigger, Blackboard own, Blackboard? target, Blackboard? goalTarget)
        {
            (_, CompiledCondition condition, CompiledPick? pick) = all[trigger];
            if (pick == null)
            {
                return ExpressionEvaluator.Holds(condition, own, target, goalTarget);
            }

            foreach (Blackboard candidate in own.Targets)
            {
                if (PickCandidates.IsOpenTo(pick, candidate)
                    && ExpressionEvaluator.Holds(condition, own, candidate, goalTarget))
                {
                    return true;
                }
            }

            return false;
        }

        private void Add(
            int option, CompiledTask task, CompiledPick? around, HashSet<(CompiledTask, CompiledPick?)> seen)
        {
            CompiledPick? pick = task.Pick ?? around;
            if (!seen.Add((task, pick)))
            {
                return;
            }

            foreach (CompiledCondition condition in task.Needs.Where(need => need != task.FiniteCost))
            {
                all.Add((option, condition, !condition.OfGoalTarget && condition.Value.ReadsOwnTarget ? pick : null));
            }

            foreach (int child in task.Children)
            {
                Add(option, tasks[child], pick, seen);
            }
        }
    }
}
