#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// All that decides whether one goal has a plan. While its fingerprint stays the same, so does the planner's
    /// answer.
    /// </summary>
    internal sealed class PlanCacheKey
    {
        /// <summary>No state has this fingerprint.</summary>
        public const long None = 0;

        public readonly CompiledTask[] Pickers;

        private readonly CompiledTask[] cooling;
        private readonly CompiledCondition[] conditions;
        private readonly CompiledInput[] values;
        private readonly bool readsAllTargets;

        /// <summary>Takes the tasks that a plan for the goal could hold.</summary>
        public PlanCacheKey(CompiledTask[] tasks)
        {
            Pickers = Array.FindAll(tasks, task => task.Pick != null);
            cooling = Array.FindAll(tasks, task => task.Cooldown > 0);
            conditions = tasks.SelectMany(task => task.Needs).Distinct().ToArray();
            readsAllTargets = tasks.SelectMany(Relevance.ValuesOf).Any(value => value.ReadsAllTargets);
            // The planner does sums with what a task adds or sets. Of all else it asks only whether a condition holds.
            CompiledEffect[] effects = tasks.SelectMany(task => task.Effects).ToArray();
            var changed = effects.Select(effect => effect.Input).ToHashSet();
            var computed = effects.Where(effect => !effect.IsConstant || !double.IsNaN(effect.Value.Constant[0]))
                .Select(effect => effect.Input)
                .ToHashSet();
            IEnumerable<Expression> varying = conditions.Where(
                condition =>
                    (condition.IsFormula ? changed : computed)
                        .Overlaps(condition.Value.Reads))
                        .Select(condition => condition.Value);
            values = varying.Concat(effects.Select(effect => effect.Value))
                .SelectMany(value => value.Reads)
                .Distinct()
                .ToArray();
        }

        /// <summary>Asks the game all that the planner could. It overwrites the candidates.</summary>
        public long Fingerprint(AgentCore agent, Blackboard? target, PickCandidates candidates)
        {
            Blackboard own = agent.Board;
            long hash = Mix(0, own, target, target);
            foreach (CompiledTask picker in Pickers)
            {
                candidates.Find(picker, agent.Perception.Context.Profile.Source, own, target);
                hash = hash.Add(candidates.Count);
                for (int rank = 0; rank < candidates.Count; rank++)
                {
                    hash = Mix(hash.AddText(candidates[rank].Id), own, candidates[rank], target);
                }
            }
            foreach (CompiledTask task in cooling)
            {
                hash = hash.Add(agent.Timers.IsCooling(task.Index, null));
            }

            for (int i = 0; readsAllTargets && values.Length > 0 && i < own.Targets.Count; i++)
            {
                hash = MixValues(hash.Add(own.Targets[i].Kind), own, own.Targets[i]);
            }

            return hash | 1;
        }

        private long Mix(long hash, Blackboard own, Blackboard? target, Blackboard? goalTarget)
        {
            foreach (CompiledCondition condition in conditions)
            {
                hash = hash.Add(ExpressionEvaluator.Holds(condition, own, target, goalTarget));
            }

            return MixValues(hash, own, target);
        }

        private long MixValues(long hash, Blackboard own, Blackboard? target)
        {
            foreach (CompiledInput input in values)
            {
                Blackboard? board = input.OfTarget ? target : own;
                for (int i = 0; board != null && i < input.Width; i++)
                {
                    hash = hash.AddNumber(board[input.Slot + i]);
                }
            }
            return hash;
        }
    }
}
