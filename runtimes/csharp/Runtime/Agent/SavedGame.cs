#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// A save that has been read and checked, and that the brain has yet to take. Until then nothing has changed.
    /// </summary>
    internal sealed class SavedGame
    {
        public readonly List<AgentCore> Agents = new();

        /// <summary>The targets to remove as soon as the save has been taken.</summary>
        public readonly List<TargetCore> Lost = new();

        private readonly BrainCore brain;
        private readonly SaveReader reader;
        private readonly bool whole;
        private readonly List<TargetCore> shared = new();
        private readonly List<AgentCore> turns = new();
        private readonly List<AgentCore> soon = new();
        private readonly List<AgentCore> placed = new();
        private readonly List<AgentCore> waiting = new();
        private double time;
        private long random;
        private bool pausing;

        /// <summary>Reads that of a whole brain, or of one agent.</summary>
        public SavedGame(BrainCore brain, Stream source, bool whole)
        {
            brain.RequireAtRest("restored");
            this.brain = brain;
            this.whole = whole;
            reader = new SaveReader(brain, source, whole);
            if (whole)
            {
                ReadBrain();
            }
            else
            {
                reader.Shared = brain.Shared.ById;
                AgentCore agent = reader.Agent();
                reader.Require(!agent.IsSearching && agent.PauseState == PauseState.None, "one agent has a search");
                brain.Roster.RequireFree(agent.Id);
                Agents.Add(agent);
            }
            reader.RequireEnd();
        }

        /// <summary>The targets that need an object of the game's.</summary>
        public List<TargetCore> Targets => reader.Unresolved;

        /// <summary>Puts its agents into the brain, and has the game resume their actions.</summary>
        public void Install()
        {
            if (whole)
            {
                ReplaceAll();
            }
            else
            {
                brain.Roster.Add(Agents[0]);
                brain.Time = Math.Max(brain.Time, Agents[0].Timers.Now);
            }
            foreach (AgentCore agent in Agents)
            {
                brain.Admit(agent.Id, agent.Profile);
                agent.Active.TakeClaims(whole && reader.Changes.KeepsLayout);
                agent.Busy = true;
            }
            // No agent may act until all have been resumed.
            brain.Calls++;
            try
            {
                reader.Afterwards.ForEach(resume => resume());
            }
            finally
            {
                brain.Calls--;
                Agents.ForEach(agent => agent.Busy = false);
            }
            foreach (AgentCore agent in Agents.Where(agent => agent.Active.NeedsRecovery))
            {
                agent.Settle();
            }

            Lost.ForEach(target => target.Remove());
            brain.ApplyDeferred();
        }

        private void ReadBrain()
        {
            time = reader.Number(0, double.MaxValue, "a time");
            random = reader.Wide();
            pausing = reader.Flag();
            foreach (TargetCore target in reader.List(shared, () => TargetCore.Restore(reader, null)))
            {
                reader.Require(reader.Shared.TryAdd(target.Id, target), "two targets have one id");
            }

            reader.List(Agents, reader.Agent);
            reader.Require(
                Agents.Select(agent => agent.Id).Distinct().Count() == Agents.Count, "two agents have one id");
            foreach (List<AgentCore> queue in new[] { turns, soon, placed, waiting })
            {
                reader.List(queue, () => reader.OneOf(Agents));
                reader.Require(queue.Distinct().Count() == queue.Count, "an agent is queued twice");
            }
            reader.Require(
                turns.Count == Agents.Count
                    && placed.Count <= PausedAgents.MaxPlaces
                    && !placed.Intersect(waiting).Any(),
                "the scheduler's queues are not whole");
            reader.Require(
                Agents.Except(placed).All(agent => !agent.IsSearching && agent.PauseState == PauseState.None),
                "a search has no place");
        }

        /// <summary>
        /// The old agents get no call, as the game has already replaced the world that they acted in.
        /// </summary>
        private void ReplaceAll()
        {
            Array.ForEach(brain.Roster.All, old => old.Discard());
            brain.Shared.List().ForEach(brain.Shared.Remove);
            shared.ForEach(brain.Shared.Add);
            brain.Time = time;
            brain.Random.State = random;
            brain.Roster.Replace(Agents, turns);
            soon.ForEach(brain.Roster.Hurry);
            brain.Paused.Pausing = pausing;
            brain.Paused.Placed.AddRange(placed);
            brain.Paused.Waiting.AddRange(waiting);
            placed.ForEach(
                agent =>
                    agent.PauseState = agent.PauseState == PauseState.Invited ? PauseState.Invited : PauseState.Placed);
            waiting.ForEach(agent => agent.PauseState = PauseState.Waiting);
        }
    }
}
