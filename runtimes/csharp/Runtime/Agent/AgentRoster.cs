#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// A brain's agents, and a ring in which they take turns to think. They may come and go while it is being
    /// walked.
    /// </summary>
    internal sealed class AgentRoster
    {
        /// <summary>Those that think out of turn, in the order in which they asked.</summary>
        public readonly Queue<AgentCore> Soon = new();

        /// <summary>Whether an agent whose goal ends thinks soon.</summary>
        public bool IdleFirst;
        public long Round;

        private readonly Dictionary<string, AgentCore> byId = new();

        /// <summary>In the order of spawning. Despawned ones stay until they are half of it.</summary>
        private readonly List<AgentCore> spawned = new();
        private AgentCore[]? all;

        /// <summary>
        /// The one that has waited longest. A newcomer goes in behind everyone, so that no stream of them can starve
        /// the rest.
        /// </summary>
        private AgentCore? head;

        /// <summary>An array that never changes, and the same one until an agent comes or goes.</summary>
        public AgentCore[] All => all ??= spawned.Where(static agent => !agent.Despawned).ToArray();

        public AgentCore? Find(string id) => byId.GetValueOrDefault(id);

        public void RequireFree(string id)
        {
            if (byId.ContainsKey(id))
            {
                throw new ArgumentException($"there is already an agent with the id \"{id}\"");
            }
        }

        public void Add(AgentCore agent)
        {
            RequireFree(agent.Id);
            List(agent);
            Enqueue(agent);
        }

        public void Hurry(AgentCore agent)
        {
            if (!agent.Soon && !agent.Despawned)
            {
                agent.Soon = true;
                Soon.Enqueue(agent);
            }
        }

        /// <summary>Returns them in the order of their next turns.</summary>
        public IEnumerable<AgentCore> InTurn()
        {
            int left = byId.Count;
            for (AgentCore? agent = head; agent != null && left-- > 0; agent = agent.NextInTurn)
            {
                yield return agent;
            }
        }

        /// <summary>
        /// Replaces all its agents. It takes them in the order of spawning, and in that of their turns.
        /// </summary>
        public void Replace(List<AgentCore> agents, IEnumerable<AgentCore> turns)
        {
            byId.Clear();
            spawned.Clear();
            Soon.Clear();
            all = null;
            head = null;
            agents.ForEach(List);
            foreach (AgentCore agent in turns)
            {
                Enqueue(agent);
            }
        }

        public void Remove(AgentCore agent)
        {
            byId.Remove(agent.Id);
            if (spawned.Count > 2 * byId.Count)
            {
                spawned.RemoveAll(static old => old.Despawned);
            }

            for (int left = agent.Soon ? Soon.Count : 0; left > 0; left--)
            {
                if (Soon.Dequeue() is { Despawned: false } other)
                {
                    Soon.Enqueue(other);
                }
            }

            all = null;
            head = byId.Count == 0 ? null : head == agent ? agent.NextInTurn : head;
            Link(agent.PreviousInTurn, agent.NextInTurn);
            Link(agent, agent);
        }

        /// <summary>
        /// Returns the agent that has waited longest to think, or null if all have had a turn in this round.
        /// </summary>
        public AgentCore? NextInRound()
        {
            AgentCore? next = head;
            if (next == null || next.Round == Round)
            {
                return null;
            }

            next.Round = Round;
            head = next.NextInTurn;
            return next;
        }

        private static void Link(AgentCore first, AgentCore second)
        {
            first.NextInTurn = second;
            second.PreviousInTurn = first;
        }

        private void List(AgentCore agent)
        {
            byId[agent.Id] = agent;
            spawned.Add(agent);
            all = null;
        }

        private void Enqueue(AgentCore agent)
        {
            head ??= agent;
            agent.Round = Round;
            Link(head.PreviousInTurn, agent);
            Link(agent, head);
        }
    }
}
