#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// The targets that all of a brain's agents know. An agent learns of a removal in its next think or step.
    /// </summary>
    internal sealed class SharedTargets
    {
        private const int MaxTargets = 1_000_000;

        /// <summary>Stands in for an agent's blackboard, which every target's needs.</summary>
        public readonly Blackboard Owner = Blackboard.Empty();

        /// <summary>Oldest first. Removed ones stay until they are half of it.</summary>
        public readonly List<TargetCore> All = new();
        public readonly Dictionary<string, TargetCore> ById = new();

        /// <summary>Offers an agent the ones that it should consider, in place of all.</summary>
        public Action<AgentCore>? Nearby;
        public long Removals;

        public TargetCore? Find(string id) => ById.GetValueOrDefault(id);

        public List<TargetCore> List() => All.FindAll(static target => !target.Removed);

        public void Add(TargetCore target)
        {
            if (ById.Count == MaxTargets)
            {
                throw new InvalidOperationException("there are too many shared targets: the limit is 1,000,000");
            }

            if (!ById.TryAdd(target.Id, target))
            {
                throw new ArgumentException($"there is already a shared target with the id \"{target.Id}\"");
            }

            All.Add(target);
        }

        public void Remove(TargetCore target)
        {
            if (Find(target.Id) == target)
            {
                ById.Remove(target.Id);
                target.Removed = target.Board.IsGone = true;
                Removals++;
                if (All.Count > 2 * ById.Count)
                {
                    All.RemoveAll(static old => old.Removed);
                }
            }
        }
    }
}
