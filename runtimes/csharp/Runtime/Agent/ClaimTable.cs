#nullable enable

using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>Which of a brain's agents hold a place in each target, by its id.</summary>
    internal sealed class ClaimTable
    {
        /// <summary>It grows with every change.</summary>
        public long Version;

        private readonly Dictionary<string, List<AgentCore>> holders = new();
        private readonly Stack<List<AgentCore>> spare = new();

        public List<AgentCore>? Holders(string id) => holders.GetValueOrDefault(id);

        /// <summary>Returns whether a target has no place left, and none is that agent's.</summary>
        public bool IsTaken(Blackboard target, AgentCore agent)
        {
            int capacity = target.Kind < 0 ? 1 : agent.Design.Tables.Kinds[target.Kind].Capacity;
            return Holders(target.Id) is { } agents
                ? agents.Count >= capacity && !agents.Contains(agent)
                : capacity == 0;
        }

        public void Add(string id, AgentCore agent)
        {
            (holders[id] = Holders(id) ?? (spare.Count > 0 ? spare.Pop() : new List<AgentCore>())).Add(agent);
            Version++;
        }

        public void Remove(string id, AgentCore agent)
        {
            List<AgentCore> agents = holders[id];
            agents.Remove(agent);
            Version++;
            if (agents.Count == 0)
            {
                holders.Remove(id);
                spare.Push(agents);
            }
        }
    }
}
