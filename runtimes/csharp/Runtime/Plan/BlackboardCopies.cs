#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// Copies of an agent's blackboard and of the targets that a plan may use, each in a numbered slot. The goal's
    /// is in slot 0. A copy asks its original for a predicate or a sensor when that is first needed.
    /// </summary>
    internal sealed class BlackboardCopies
    {
        public readonly Blackboard Own;

        private readonly CompiledDesign design;
        private readonly Blackboard defaults;
        private readonly Copy agent;
        private readonly List<Copy> copies = new();

        public BlackboardCopies(CompiledDesign design)
        {
            this.design = design;
            Own = Blackboard.OfAgent(design, CompiledProfile.None);
            agent = new Copy(Own);
            defaults = Own.NewTarget(design, "");
        }

        public int Count { get; private set; }

        /// <summary>Starts afresh. It takes the other targets too if a formula goes over them.</summary>
        public void Take(Blackboard original, Blackboard? goalTarget)
        {
            agent.Original = original;
            Own.CopyValues(original);
            Count = 0;
            Add(goalTarget);
            if (design.RulesReadAllTargets)
            {
                Own.TruncateTargets(0);
                foreach (Blackboard target in original.Targets)
                {
                    Own.Add(Board(target == goalTarget ? 0 : Add(target)));
                }
            }
        }

        /// <summary>Takes the originals' values again, and keeps the slots.</summary>
        public void TakeAgain()
        {
            Own.CopyValues(agent.Original!);
            for (int slot = 0; slot < Count; slot++)
            {
                Board(slot).CopyValues(Original(slot) ?? defaults);
            }
        }

        public void Save(StateWriter writer)
        {
            writer.Numbers(Own.Numbers);
            writer.Integer(Count);
            for (int slot = 0; slot < Count; slot++)
            {
                writer.Target(Original(slot));
                writer.Flag(Board(slot).IsGone);
                writer.Numbers(Board(slot).Numbers);
            }
            writer.Integers(Own.Targets.Select(target => copies.FindIndex(copy => copy.Board == target)).ToArray());
        }

        public void Restore(StateReader reader, Blackboard own, Blackboard? goalTarget)
        {
            agent.Original = own;
            RestoreValues(Own, reader);
            Count = 0;
            for (int left = reader.Count(5); left > 0; left--)
            {
                Blackboard? original = reader.Board();
                reader.Require(Count == 0 ? original == goalTarget : original != null, "a search lacks a target");
                Blackboard copy = Board(Add(original));
                copy.IsGone = reader.Flag();
                RestoreValues(copy, reader);
            }
            reader.Require(Count > 0, "a search lacks its goal's target");
            Own.TruncateTargets(0);
            foreach (int slot in reader.Indices(Count))
            {
                Own.Add(Board(slot));
            }
        }

        public bool AreOf(Blackboard own, Blackboard? goalTarget) => own == agent.Original && goalTarget == Original(0);

        /// <summary>Returns the new slot.</summary>
        public int Add(Blackboard? original)
        {
            if (Count == copies.Count)
            {
                copies.Add(new Copy(Own.NewTarget("", defaults)));
            }

            copies[Count].Original = original;
            Board(Count).CopyValues(original ?? defaults);
            return Count++;
        }

        /// <summary>Returns the slot of a target, which gets one if it has none. Null stands for the goal's.</summary>
        public int SlotOf(Blackboard? original)
        {
            for (int slot = 0; slot < Count; slot++)
            {
                if (original == null || Original(slot) == original)
                {
                    return slot;
                }
            }

            return Add(original);
        }

        public Blackboard? Original(int slot) => copies[slot].Original;

        /// <summary>Returns the copy in a slot, or null for the target of a goal that has none.</summary>
        public Blackboard? Target(int slot) => Original(slot) == null ? null : Board(slot);

        /// <summary>Returns where a slot's numbers are, even if it holds no target.</summary>
        public Blackboard Board(int slot) => copies[slot].Board;

        private static void RestoreValues(Blackboard board, StateReader reader)
        {
            for (int slot = 0; slot < board.Numbers.Length; slot++)
            {
                board[slot] = reader.Number();
            }
        }

        private sealed class Copy : IAnswers
        {
            public readonly Blackboard Board;
            public Blackboard? Original;

            public Copy(Blackboard board)
            {
                Board = board;
                board.Owner = this;
            }

            public double Answer(int slot) => Original?[slot] ?? double.NaN;
        }
    }
}
