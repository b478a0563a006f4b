#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Ponder.Engine
{
    /// <summary>Writes a saved game: all of a brain's agents, or one.</summary>
    internal sealed class SaveWriter : StateWriter
    {
        public const int Magic = 0x534E5089;
        public const int Version = 1;

        /// <summary>That of UTF-8, with null first. What a dictionary holds is written in this order.</summary>
        public static readonly IComparer<string?> Order = Comparer<string?>.Create(
            (one, other) =>
                one == null || other == null
                    ? string.CompareOrdinal(one, other)
                    : Encoding.UTF8.GetBytes(one).AsSpan().SequenceCompareTo(Encoding.UTF8.GetBytes(other)));

        /// <summary>The targets that the agent in hand has referred to, and their positions.</summary>
        private readonly Dictionary<TargetCore, int> targets = new();

        private SaveWriter(BrainCore brain, bool whole)
        {
            brain.RequireAtRest("saved");
            Integer(Magic);
            Integer(Version);
            Wide(0);
            Flag(whole);
            brain.Design.Outline.Save(this);
        }

        public static void Save(BrainCore brain, Stream destination)
        {
            var writer = new SaveWriter(brain, true);
            writer.Number(brain.Time);
            writer.Wide(brain.Random.State);
            writer.Flag(brain.Paused.Pausing);
            writer.List(brain.Shared.List(), target => target.Save(writer));
            AgentCore[] agents = brain.Roster.All;
            writer.List(agents, agent => writer.Agent(agent, true));
            var positions = Enumerable.Range(0, agents.Length).ToDictionary(i => agents[i]);
            foreach (IEnumerable<AgentCore> queue in
                new[] { brain.Roster.InTurn(), brain.Roster.Soon, brain.Paused.Placed, brain.Paused.Waiting })
            {
                writer.List(queue, agent => writer.Integer(positions[agent]));
            }

            writer.Finish(destination);
        }

        /// <summary>A search that it has paused is left out, as that needs a place with the scheduler.</summary>
        public static void Save(AgentCore agent, Stream destination)
        {
            if (agent.Despawned)
            {
                throw new InvalidOperationException($"agent \"{agent.Id}\" has been despawned");
            }

            var writer = new SaveWriter(agent.Brain, false);
            writer.Agent(agent, false);
            writer.Finish(destination);
        }

        /// <summary>A target's first reference is followed by the target.</summary>
        public override void Target(Blackboard? board)
        {
            var target = TargetCore.Of(board);
            bool first = target != null && targets.TryAdd(target, targets.Count);
            Integer(target == null ? -1 : targets[target]);
            if (first)
            {
                target!.Save(this);
            }
        }

        public void Row(Candidate row)
        {
            Integer(row.IsEmpty ? -1 : row.Goal.Task);
            if (!row.IsEmpty)
            {
                Target(row.Target);
                Number(row.Score);
                Wide(row.Tie);
                Flag(row.IsExact);
            }
        }

        private void Agent(AgentCore agent, bool withSearches)
        {
            targets.Clear();
            agent.NoticeRemovals();
            Text(agent.Id);
            OptionalText(agent.Name == agent.Id ? null : agent.Name);
            OptionalText(agent.Profile.Name);
            List(agent.Profile.Traits, Text);
            agent.SaveValues(this);
            agent.Timers.Save(this);
            agent.Perception.Save(this);
            agent.Active.Save(this);
            Flag(agent.ThinkDeferred);
            Flag(agent.PendingForce != null);
            if (agent.PendingForce is { } order)
            {
                Text(order.GoalName);
                OptionalText(order.TargetId);
                Text(order.By);
            }
            Flag(withSearches && agent.PauseState == PauseState.Invited);
            int place = Reserve();
            if (withSearches && agent.IsSearching)
            {
                Flag(agent.Selector != null);
                agent.Selector?.Save(this);
                agent.Runner.Repair.Save(this);
            }
            FillSize(place);
        }

        private void Finish(Stream destination)
        {
            int length = (int)Bytes.Length;
            Fill(8, length);
            Fill(12, ProgramReader.Checksum(Bytes.GetBuffer().AsSpan(0, length)));
            Bytes.WriteTo(destination);
        }
    }
}
