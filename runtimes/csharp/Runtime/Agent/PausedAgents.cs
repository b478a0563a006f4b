#nullable enable

using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// An agent waits if its search was given up for want of a place, and is invited until it uses the one that it
    /// is given.
    /// </summary>
    internal enum PauseState
    {
        None,
        Waiting,
        Invited,
        Placed,
    }

    /// <summary>
    /// The agents whose searches go on in a later frame. A search takes memory, so only a few are kept, and the
    /// rest queue.
    /// </summary>
    internal sealed class PausedAgents
    {
        public const int MaxPlaces = 8;

        public readonly List<AgentCore> Placed = new();
        public readonly List<AgentCore> Waiting = new();

        /// <summary>Whether a scheduler will finish the searches that a step cannot.</summary>
        public bool Pausing;

        private readonly Budget allowance = new();

        /// <summary>
        /// Returns what a search within a step may spend. An agent that could not keep a paused one does not start it.
        /// </summary>
        public Budget StepBudget(AgentCore agent) =>
            Pausing
                ? allowance.Allow(agent.PauseState == PauseState.Waiting ? 0 : PlanSearch.MinWork)
                : agent.Brain.Unlimited;

        /// <summary>Returns whether the agent may keep a paused search. If not, it joins the queue.</summary>
        public bool Admit(AgentCore agent)
        {
            if (!agent.Despawned && agent.PauseState == PauseState.None)
            {
                bool room = Placed.Count < MaxPlaces && Waiting.Count == 0;
                (room ? Placed : Waiting).Add(agent);
                agent.PauseState = room ? PauseState.Placed : PauseState.Waiting;
            }
            return !agent.Despawned && agent.PauseState != PauseState.Waiting;
        }

        public void Remove(AgentCore agent)
        {
            (agent.PauseState == PauseState.Waiting ? Waiting : Placed).Remove(agent);
            agent.PauseState = PauseState.None;
        }

        /// <summary>Returns the one with a place that has gone longest without a turn.</summary>
        public AgentCore Next() => Place(TakeFirst(Placed), PauseState.Placed);

        /// <summary>
        /// Passes on the places that are no longer needed. A result that waits for a task gives way to a search.
        /// </summary>
        public void PassOnPlaces()
        {
            for (int i = Placed.Count; i > 0; i--)
            {
                AgentCore agent = TakeFirst(Placed);
                bool searching = agent.Selector is { HasChosen: false }
                    || agent.Runner.Repair.Search is { Ended: false };
                bool mayKeepResult = Waiting.Count == 0 || agent.Runner.Cursor.IsInterruptible();
                if (agent.PauseState == PauseState.Invited || searching || (agent.IsSearching && mayKeepResult))
                {
                    Placed.Add(agent);
                }
                else
                {
                    agent.DropSelector();
                    agent.Runner.Repair.Release();
                    agent.PauseState = PauseState.None;
                }
            }
            while (Placed.Count < MaxPlaces && Waiting.Count > 0)
            {
                Place(TakeFirst(Waiting), PauseState.Invited);
            }
        }

        private static AgentCore TakeFirst(List<AgentCore> queue)
        {
            AgentCore first = queue[0];
            queue.RemoveAt(0);
            return first;
        }

        private AgentCore Place(AgentCore agent, PauseState state)
        {
            Placed.Add(agent);
            agent.PauseState = state;
            return agent;
        }
    }
}
