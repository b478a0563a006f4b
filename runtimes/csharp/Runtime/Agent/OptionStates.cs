#nullable enable

namespace Ponder.Engine
{
    /// <summary>How the options of a running abstract task stand, by their positions.</summary>
    internal sealed class OptionStates
    {
        public readonly BitSet Failed = new();

        /// <summary>Those in whose tree a condition has just turned true.</summary>
        public readonly BitSet Opened = new();

        /// <summary>The positions of the triggers that were last seen false.</summary>
        private readonly BitSet unmet = new();
        private readonly BitSet unopened = new();

        public bool IsBlank => Failed.IsEmpty && unmet.IsEmpty;

        public void Save(SaveWriter writer)
        {
            writer.Bits(Failed);
            writer.Bits(unmet);
        }

        public void Restore(SaveReader reader)
        {
            reader.Bits(Failed, CompiledDesign.MaxConsiderations);
            reader.Bits(unmet, CompiledDesign.MaxConsiderations);
        }

        /// <summary>Forgets how the conditions stood.</summary>
        public void Reset() => unmet.Clear();

        /// <summary>
        /// Returns whether a condition of an earlier option has turned true. Unless the task is free to go back, that
        /// is kept for later.
        /// </summary>
        public bool SeesOpening(AgentCore agent, TaskFrame choice, int taken, bool free)
        {
            PreemptTriggers triggers = agent.Design.Triggers(choice.Task);
            Blackboard? target = agent.Runner.BoardOf(choice.Node);
            Opened.Clear();
            if (taken > 0 && agent.Design.Tables.Picks)
            {
                agent.Perception.LookAround();
            }

            for (int i = 0; i < triggers.Count && triggers.Option(i) < taken; i++)
            {
                if (!triggers.Holds(i, agent.Board, target, agent.Runner.TargetBoard))
                {
                    unmet[i] = true;
                }
                else if (free && unmet[i])
                {
                    unmet[i] = false;
                    Opened[triggers.Option(i)] = true;
                }
            }

            return !Opened.IsEmpty;
        }

        /// <summary>
        /// Has the options that have just opened be seen to open again, for as long as any of their conditions holds.
        /// </summary>
        public void KeepOpenings(PreemptTriggers triggers)
        {
            for (int i = 0; i < triggers.Count; i++)
            {
                unmet[i] |= Opened[triggers.Option(i)];
            }
        }

        public BitSet AllButOpened(CompiledTask task)
        {
            unopened.Clear();
            for (int option = 0; option < task.Children.Length; option++)
            {
                unopened[option] = !Opened[option];
            }

            return unopened;
        }
    }
}
