#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>Reads a saved game into agents and targets that the brain does not know yet.</summary>
    internal sealed class SaveReader : StateReader
    {
        private const int MaxBytes = 1 << 30;

        public readonly BrainCore Brain;
        public readonly DesignChanges Changes;

        /// <summary>The targets for which the game must give an object.</summary>
        public readonly List<TargetCore> Unresolved = new();

        /// <summary>What calls the game, and so must wait until the save has been taken.</summary>
        public readonly List<Action> Afterwards = new();

        /// <summary>The shared targets that views may refer to.</summary>
        public Dictionary<string, TargetCore> Shared = new();

        private readonly List<TargetCore> targets = new();
        private AgentCore agent = null!;
        private int searching;

        /// <summary>
        /// Takes whether it should be the save of a whole brain. It reads the save's bytes and no more.
        /// </summary>
        public SaveReader(BrainCore brain, Stream source, bool whole) : base(ReadBytes(source))
        {
            Brain = brain;
            ProgramException.Unless(
                Flag() == whole,
                whole
                    ? "the save is of one agent, not of a whole brain"
                    : "the save is of a whole brain, not of one agent");
            Changes = new DesignChanges(new DesignOutline(this), brain.Design);
            Require(
                !Changes.KeepsLayout || Changes.Before.Tasks.Length == brain.Design.Tasks.Length,
                "its design is not the one that it says");
        }

        public int TargetCount => targets.Count;

        public AgentCore Agent()
        {
            targets.Clear();
            string id = Text();
            string? name = OptionalText();
            var profile = new ProfileKey(OptionalText(), List(Text));
            Brain.RequireCallbacks(id, profile);
            agent = new AgentCore(Brain, id, profile) { Name = name ?? id };
            agent.RestoreValues(this);
            agent.Timers.Restore(this);
            agent.Perception.Restore(this);
            agent.Active.Restore(this);
            agent.ThinkDeferred = Flag();
            agent.PendingForce = Flag() ? new ForcedGoal(Text(), OptionalText(), Text()) : null;
            agent.PauseState = Flag() ? PauseState.Invited : PauseState.None;
            Searches();
            return agent;
        }

        /// <summary>Reads the position of a task in the design that was saved.</summary>
        public int Task() => Below(Changes.Before.Tasks.Length);

        public int TaskOrNone() => BelowOrNone(Changes.Before.Tasks.Length);

        public TargetCore? Target()
        {
            int position = BelowOrNone(targets.Count + 1);
            if (position == targets.Count)
            {
                targets.Add(TargetCore.Restore(this, agent));
            }

            return position < 0 ? null : targets[position];
        }

        public override Blackboard? Board() => Target()?.Board;

        /// <summary>Returns an empty one for none. It throws if the agent no longer has the goal.</summary>
        public Candidate Row()
        {
            var row = new Candidate();
            int task = TaskOrNone();
            if (task >= 0)
            {
                CompiledGoal? goal = agent.Perception.Context.Profile.Goal(task);
                Blackboard? target = Board();
                if (goal == null || goal.Targeted != (target != null))
                {
                    throw new KeyNotFoundException();
                }

                row.Offer(goal, target, Number(double.MinValue, double.PositiveInfinity, "a score"), Wide(), Flag());
            }
            return row;
        }

        public Candidate[] Rows()
        {
            Candidate[] rows = List(Row);
            Require(!rows.Any(row => row.IsEmpty), "a ranking has an empty row");
            return rows;
        }

        private static byte[] ReadBytes(Stream source)
        {
            byte[] bytes = new byte[ProgramReader.HeaderBytes];
            int size = Fill(source, bytes, 0);
            ProgramException.Unless(
                size >= 4 && ProgramReader.HeaderField(bytes, 0) == SaveWriter.Magic, "it is not a save of Ponder's");
            ProgramException.Unless(size == bytes.Length, "the save is cut short, within its header");
            int version = ProgramReader.HeaderField(bytes, 1);
            int length = ProgramReader.HeaderField(bytes, 2);
            ProgramException.Unless(
                version <= SaveWriter.Version,
                $"the save's version {version} is newer than this Ponder reads ({SaveWriter.Version})");
            ProgramException.Unless(
                version >= 1 && length >= size && length <= MaxBytes, "the save is corrupt, in its header");
            while (size < length)
            {
                // It grows with what there is, as the header may lie.
                Array.Resize(ref bytes, (int)Math.Min(length, Math.Max(1 << 22, 4L * size)));
                size = Fill(source, bytes, size);
                ProgramException.Unless(
                    size == bytes.Length, $"the save is cut short: it has {size} of {length} bytes");
            }
            ProgramException.Unless(
                ProgramReader.HeaderField(bytes, 3) == ProgramReader.Checksum(bytes),
                "the save is corrupt: its checksum does not match");
            return bytes;
        }

        private static int Fill(Stream source, byte[] bytes, int size)
        {
            for (int count = 1; count > 0 && size < bytes.Length; size += count)
            {
                count = source.Read(bytes, size, bytes.Length - size);
            }

            return size;
        }

        /// <summary>Under another design they are given up, as in a swap.</summary>
        private void Searches()
        {
            int size = Count(1);
            int end = Position + size;
            int waiting = Afterwards.Count;
            try
            {
                if (size > 0 && Changes.KeepsLayout && !agent.Active.PlanChanged)
                {
                    Require(++searching <= PausedAgents.MaxPlaces, "too many searches are paused");
                    if (Flag())
                    {
                        agent.Selector = Brain.Design.TakeSelector().Begin(agent, Brain.Random);
                        agent.Selector.Restore(this);
                    }
                    agent.Runner.Repair.Restore(this, agent);
                    Require(Position == end, "a search has the wrong size");
                }
            }
            catch (KeyNotFoundException)
            {
                agent.DropSelector();
                Afterwards.Truncate(waiting);
            }
            Position = end;
        }
    }
}
