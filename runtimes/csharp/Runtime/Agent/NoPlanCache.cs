#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>The rows of one agent's ranking that had no plan when they were last tried.</summary>
    internal sealed class NoPlanCache
    {
        private readonly Dictionary<string, Attempt?[]> byTarget = new();
        private Attempt?[]? untargeted;

        private int Count => byTarget.Count + (untargeted == null ? 0 : 1);

        public void Clear()
        {
            byTarget.Clear();
            untargeted = null;
        }

        public void Forget(string target) => byTarget.Remove(target);

        /// <summary>Forgets the shared targets that have gone, once there may be many.</summary>
        public void Prune(AgentCore agent)
        {
            if (Count > 2 * (agent.Brain.Shared.ById.Count + agent.Perception.Targets.OwnCount) + 16)
            {
                foreach (string id in byTarget.Keys.ToArray())
                {
                    if (agent.Brain.Shared.Find(id) == null && agent.Perception.Targets.Find(id) == null)
                    {
                        byTarget.Remove(id);
                    }
                }
            }
        }

        public void Save(SaveWriter writer)
        {
            IEnumerable<(string? Id, int Goal, Attempt? Attempt)> rows =
                    byTarget.Keys.OrderBy(id => id, SaveWriter.Order)
                .Prepend(null)
                .SelectMany(id => (Of(id) ?? Array.Empty<Attempt>()).Select((attempt, goal) => (id, goal, attempt)));
            writer.List(
                rows.Where(row => row.Attempt?.Failed == true),
                row =>

                    {
                        writer.Integer(row.Goal);
                        writer.OptionalText(row.Id);
                        writer.Number(row.Attempt!.Until);
                        writer.Wide(row.Attempt.Fingerprint);
                    });
        }

        public void Restore(SaveReader reader)
        {
            for (int left = reader.Count(21); left > 0; left--)
            {
                Attempt attempt = Fail(reader.Task(), reader.OptionalText());
                attempt.Until = reader.Number();
                attempt.Fingerprint = reader.Wide();
            }
            if (!reader.Changes.KeepsLayout)
            {
                Clear();
            }
        }

        /// <summary>Returns the row's last attempt if that failed.</summary>
        public Attempt? Failure(int goal, Blackboard? target) =>
            Of(target?.Id) is { } byGoal && goal < byGoal.Length && byGoal[goal] is { Failed: true } last ? last : null;

        /// <summary>Marks a row as failed, and returns its attempt to fill in.</summary>
        public Attempt Fail(int goal, string? id)
        {
            Attempt?[]? byGoal = Of(id);
            if (byGoal == null || goal >= byGoal.Length)
            {
                Array.Resize(ref byGoal, 2 * goal + 1);
                if (id == null)
                {
                    untargeted = byGoal;
                }
                else
                {
                    byTarget[id] = byGoal;
                }
            }
            Attempt attempt = byGoal[goal] ??= new Attempt();
            attempt.Failed = true;
            return attempt;
        }

        private Attempt?[]? Of(string? id) => id == null ? untargeted : byTarget.GetValueOrDefault(id);

        /// <summary>How one goal last fared, for one target.</summary>
        internal sealed class Attempt
        {
            public bool Failed;

            /// <summary>It is not tried before this time, whatever changes.</summary>
            public double Until;

            /// <summary>The state in which it failed, if the search was too costly to repeat.</summary>
            public long Fingerprint;
        }
    }
}
