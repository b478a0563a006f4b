#nullable enable

using System;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>The blackboard of an agent or of a target, which follows the brain from design to design.</summary>
    internal abstract class InputStore : IAnswers
    {
        public readonly BrainCore Brain;

        /// <summary>The object that stands for it in the public API.</summary>
        public Knowledge? Wrapper;

        private readonly bool ofTarget;
        private LoadedDesign design;
        private Blackboard board;

        /// <summary>The slots that the game has set. The others take a new design's defaults.</summary>
        private bool[] given;

        protected InputStore(BrainCore brain, bool ofTarget, Blackboard board)
        {
            Brain = brain;
            this.ofTarget = ofTarget;
            this.board = board;
            design = brain.Design;
            given = new bool[board.Numbers.Length];
            board.Owner = this;
        }

        /// <summary>
        /// Its values as the brain's design lays them out. They move over on demand, as a game may hold a removed
        /// target.
        /// </summary>
        public Blackboard Board
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get
            {
                if (design != Brain.Design)
                {
                    FollowDesign();
                }

                return board;
            }
        }

        public abstract double Answer(int slot);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Set(InputBinding binding, int component, double number)
        {
            CompiledInput input = binding.Input;
            if (binding.Brain != Brain || input.OfTarget != ofTarget)
            {
                throw Misuse(binding);
            }

            Board[input.Slot + component] = number;
            given[input.Slot + component] = true;
        }

        public void FollowDesign()
        {
            if (design == Brain.Design)
            {
                return;
            }

            DesignChanges changes = Brain.Design.ChangesFrom(design);
            CompiledInput[] inputs = design.InputsOf(ofTarget);
            (Blackboard old, bool[] wasGiven) = (board, given);
            board = DefaultsIn(Brain.Design);
            board.Owner = this;
            given = new bool[board.Numbers.Length];
            design = Brain.Design;
            foreach (CompiledInput was in inputs)
            {
                for (int i = 0; wasGiven[was.Slot] && i < was.Width; i++)
                {
                    Carry(changes, was.Index, i, old.Numbers[was.Slot + i]);
                }
            }
        }

        public void SaveValues(StateWriter writer)
        {
            double[] numbers = Board.Numbers;
            writer.List(
                design.InputsOf(ofTarget).Where(input => given[input.Slot]),
                input =>
                {
                    writer.Integer(input.Index);
                    writer.Numbers(numbers.AsSpan(input.Slot, input.Width));
                });
        }

        public void RestoreValues(SaveReader reader)
        {
            DesignOutline before = reader.Changes.Before;
            for (int left = reader.Count(4); left > 0; left--)
            {
                int old = reader.Below(before.Inputs.Length);
                for (int i = 0; i < before.Inputs[old].Width; i++)
                {
                    Carry(reader.Changes, old, i, reader.Number());
                }
            }
        }

        protected abstract Blackboard DefaultsIn(LoadedDesign next);

        /// <summary>
        /// Gives the inputs that the game has not set their defaults again, as those may have changed.
        /// </summary>
        protected void ResetDefaults()
        {
            Blackboard fresh = DefaultsIn(design);
            for (int slot = 0; slot < given.Length; slot++)
            {
                if (!given[slot])
                {
                    board[slot] = fresh.Numbers[slot];
                }
            }
        }

        private ArgumentException Misuse(InputBinding binding)
        {
            string owner = ofTarget ? "an agent, not on a target" : "a target, not on an agent";
            return new ArgumentException(
                binding.Brain != Brain
                    ? $"the handle for \"{binding.Input.Name}\" came from another brain"
                    : $"input \"{binding.Input.Name}\" is set on {owner}");
        }

        private void Carry(DesignChanges changes, int old, int component, double number)
        {
            if (changes.Inputs[old] is { } input && input.OfTarget == ofTarget)
            {
                board[input.Slot + component] = changes.Convert(old, input, number);
                given[input.Slot + component] = true;
            }
        }
    }
}
