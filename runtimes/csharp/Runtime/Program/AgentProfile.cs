#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>The goals that an agent has: those of a profile, with any traits applied.</summary>
    internal sealed class AgentProfile
    {
        public readonly CompiledProfile Source;
        public readonly CompiledTrait[] Traits;

        /// <summary>In the design's order.</summary>
        public readonly CompiledGoal[] Goals;

        /// <summary>
        /// By the most that each can score. The sooner a good row is found, the more rows are skipped.
        /// </summary>
        public readonly CompiledGoal[] BestFirst;

        public AgentProfile(CompiledGoal[] all, CompiledProfile profile, CompiledTrait[] traits)
        {
            Source = profile;
            Traits = traits;
            HashSet<int>? listed = profile.Tasks?.Concat(traits.SelectMany(trait => trait.Tasks)).ToHashSet();
            Goals = all.Where(goal => listed?.Contains(goal.Task) ?? true).Select(Vary).ToArray();
            BestFirst = Goals.OrderByDescending(goal => goal.Priority)
                .ThenByDescending(goal => goal.FinalScore(1, false))
                .ToArray();
        }

        /// <summary>Returns its goal at that position among the design's tasks, or null.</summary>
        public CompiledGoal? Goal(int task) => Find(Goals, task);

        private CompiledGoal Vary(CompiledGoal general)
        {
            CompiledGoal goal = Find(Source.Changed, general.Task) ?? general;
            foreach (CompiledTrait trait in Traits)
            {
                goal = trait.Multipliers.TryGetValue(goal.Task, out double factor) ? goal.Times(factor) : goal;
            }

            return goal;
        }

        private static CompiledGoal? Find(CompiledGoal[] sorted, int task)
        {
            int low = 0;
            for (int high = sorted.Length; low < high;)
            {
                int middle = (low + high) / 2;
                if (sorted[middle].Task < task)
                {
                    low = middle + 1;
                }
                else
                {
                    high = middle;
                }
            }
            return low < sorted.Length && sorted[low].Task == task ? sorted[low] : null;
        }
    }
}
