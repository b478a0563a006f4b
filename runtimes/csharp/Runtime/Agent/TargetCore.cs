#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// Something that a goal can be aimed at, or a task can pick: one agent's own, shared by all, or one agent's
    /// view of a shared one. A view adds what depends on the agent: answers, formulas and whether it is taken.
    /// </summary>
    internal sealed class TargetCore : InputStore
    {
        /// <summary>Null for a shared target.</summary>
        public AgentCore? Agent;
        public string Id;
        public string Kind;

        /// <summary>For a view, the shared target.</summary>
        public TargetCore? Shared;
        public bool Removed;

        /// <summary>Whether a view has been offered again in the gathering that is under way.</summary>
        public bool Marked;

        /// <summary>
        /// In a design that picks, where a removed target may still be scored, the last answer in each slot.
        /// </summary>
        private double[]? answers;

        public TargetCore(BrainCore brain, AgentCore? agent, string id, string kind)
            : base(
                brain,
                true,
                OwnerBoard(brain, agent)
                    .NewTarget(id, brain.Design.DefaultsOfKind(kind)))
        { Agent = agent; Id = id; Kind = kind; }

        /// <summary>Makes a view, to be shown to an agent.</summary>
        public TargetCore(TargetCore shared)
            : base(
                shared.Brain,
                true,
                shared.Brain.Shared.Owner.NewTarget(shared.Id, shared.Board))
        { Id = shared.Id; Kind = shared.Kind; }

        /// <summary>The target that the game holds: for a view the shared one, and else itself.</summary>
        public TargetCore Original => Shared ?? this;

        public Target Handle => (Target)Original.Wrapper!;

        private double[] Answers => answers ??= Enumerable.Repeat(Blackboard.Unasked, Board.Numbers.Length).ToArray();

        public static TargetCore? Of(Blackboard? board) => board?.Owner as TargetCore;

        /// <summary>Reads one of an agent's, or with null a shared one.</summary>
        public static TargetCore Restore(SaveReader reader, AgentCore? agent)
        {
            var target = new TargetCore(reader.Brain, agent, reader.Text(), reader.Text()) { Removed = reader.Flag() };
            bool isView = reader.Flag();
            reader.Require(agent != null || !(isView || target.Removed), "a shared target is not whole");
            TargetCore? original = !isView
                ? target
                : target.Removed ? null : reader.Shared.GetValueOrDefault(target.Id);
            if (original == null)
            {
                original = new TargetCore(reader.Brain, null, target.Id, target.Kind);
                original.Removed = original.Board.IsGone = true;
            }
            if (!isView || target.Removed)
            {
                original.RestoreValues(reader);
            }

            if (!isView || original.Removed)
            {
                reader.Unresolved.Add(original);
            }

            if (agent != null && isView)
            {
                target.Show(original, agent);
                target.Board.CopyValues(original.Board);
            }
            target.Board.IsGone = target.Removed;
            agent?.Perception.ForgetAnswers(target.Board, target);
            for (int left = reader.Count(12); left > 0; left--)
            {
                int slot = reader.Natural();
                double answer = reader.Number();
                if (reader.Changes.KeepsLayout && slot < target.Board.Numbers.Length)
                {
                    target.Answers[slot] = answer;
                }
            }
            return target;
        }

        /// <summary>Makes every agent that knows it forget it.</summary>
        public void Remove()
        {
            if (Agent != null)
            {
                Agent.Perception.Remove(this);
            }
            else
            {
                Brain.Shared.Remove(this);
            }
        }

        /// <summary>Becomes an agent's view of a shared target, whose values it takes when it is refreshed.</summary>
        public void Show(TargetCore original, AgentCore viewer)
        {
            Board.Reassign(viewer.Board, original.Id);
            (Shared, Agent, Id, Kind, Marked) = (original, viewer, original.Id, original.Kind, false);
            answers.AsSpan().Fill(Blackboard.Unasked);
        }

        /// <summary>Has each predicate and sensor asked afresh if it is needed.</summary>
        public void Refresh()
        {
            if (Shared != null)
            {
                Board.CopyValues(Shared.Board);
            }

            Agent!.Perception.ForgetAnswers(Board, this);
        }

        public override double Answer(int slot)
        {
            if (!Brain.Design.Tables.Picks)
            {
                return Agent!.Perception.Ask(slot, this);
            }

            double[] last = Answers;
            if (!Removed || last[slot] == Blackboard.Unasked)
            {
                last[slot] = Agent!.Perception.Ask(slot, this);
            }

            return last[slot];
        }

        public void Save(SaveWriter writer)
        {
            writer.Text(Id);
            writer.Text(Kind);
            writer.Flag(Removed);
            writer.Flag(Shared != null);
            if (Shared == null || Removed)
            {
                Original.SaveValues(writer);
            }

            double[] last = answers ?? Array.Empty<double>();
            writer.List(
                Enumerable.Range(0, last.Length).Where(slot => last[slot] != Blackboard.Unasked),
                slot =>
                {
                    writer.Integer(slot);
                    writer.Number(last[slot]);
                });
        }

        protected override Blackboard DefaultsIn(LoadedDesign next)
        {
            Blackboard board = OwnerBoard(Brain, Agent).NewTarget(Id, Shared?.Board ?? next.DefaultsOfKind(Kind));
            answers = null;
            board.IsGone = Removed;
            Agent?.Perception.ForgetAnswers(board, this);
            return board;
        }

        private static Blackboard OwnerBoard(BrainCore brain, AgentCore? agent) => agent?.Board ?? brain.Shared.Owner;
    }
}
