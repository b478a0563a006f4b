#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>Works out the inputs that the game is asked for: predicates and sensors.</summary>
    internal interface IAnswers
    {
        double Answer(int slot);
    }

    /// <summary>The input values of one agent or one of its targets. An agent's also lists its targets.</summary>
    internal sealed class Blackboard
    {
        /// <summary>
        /// What a slot holds until the game has been asked. It is an ordinary number, so that one comparison tells.
        /// </summary>
        public const double Unasked = -1.4808557545793084E+308;

        private static readonly List<Blackboard> NoTargets = new();

        public readonly double[] Numbers;

        /// <summary>Only this class may change it.</summary>
        public readonly List<Blackboard> Targets;

        /// <summary>In an agent's, it grows with every change to its own values or its targets.</summary>
        public long Version = 1;

        /// <summary>In an agent's: whether the game has predicates or sensors.</summary>
        public bool Asks;

        /// <summary>
        /// In an agent's: whether nothing may be asked, as a score is being bounded, and whether a value needed that.
        /// </summary>
        public bool Bounding;
        public bool Missed;

        /// <summary>
        /// In an agent's: how many considerations have been taken at their best for want of an answer.
        /// </summary>
        public int Guesses;
        public string Id;
        public int Kind;

        /// <summary>Whether other agents have claimed every place in this target.</summary>
        public bool IsTaken;

        /// <summary>In a game, the agent or the target that it belongs to.</summary>
        public IAnswers? Owner;

        private Blackboard agent;
        private FormulaCache? cache;
        private bool gone;

        private Blackboard(Blackboard? agent, string id, int kind, double[] numbers)
        {
            this.agent = agent ?? this;
            Id = id;
            Kind = kind;
            Numbers = numbers;
            Targets = agent != null ? NoTargets : new List<Blackboard>();
        }

        /// <summary>
        /// Whether the game has removed this target. The current goal's may stay listed while its plan goes on.
        /// </summary>
        public bool IsGone
        {
            get => gone; set
            {
                gone = value;
                agent.Version++;
            }
        }

        public FormulaCache Cache => cache ??= new FormulaCache();

        /// <summary>A slot's number. One that is unasked is asked for, and then kept.</summary>
        public double this[int slot]
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => Numbers[slot] == Unasked ? Ask(slot) : Numbers[slot];
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            set
            {
                ref double number = ref Numbers[slot];
                if (BitConverter.DoubleToInt64Bits(number) != BitConverter.DoubleToInt64Bits(value))
                {
                    number = value;
                    agent.Version++;
                }
            }
        }

        public static Blackboard Empty() => new(null, "", -1, Array.Empty<double>());

        public static Blackboard OfAgent(CompiledDesign design, CompiledProfile profile) =>
            new(null, "", -1, profile.Defaults.Over(design.OwnDefaults));

        /// <summary>
        /// Returns one for a target of this agent, with the defaults of its kind. It is not listed until it is added.
        /// </summary>
        public Blackboard NewTarget(CompiledDesign design, string kindName)
        {
            int kind = design.Kind(kindName);
            var board = new Blackboard(
                this, "", kind, (kind < 0 ? Defaults.None : design.Kinds[kind].Defaults).Over(design.TargetDefaults));
            foreach (CompiledInput input in design.Inputs)
            {
                if (input.Source == InputSource.TargetKind && Names.Key(kindName).Length > 0)
                {
                    int option = Names.IndexOf(input.Options, kindName);
                    board.Numbers[input.Slot] = option < 0 ? double.NaN : option;
                }
            }

            return board;
        }

        public Blackboard NewTarget(string id, Blackboard like) =>
            new(this, id, like.Kind, (double[])like.Numbers.Clone());

        /// <summary>Reuses a target's for another target, of that agent.</summary>
        public void Reassign(Blackboard newAgent, string id)
        {
            agent = newAgent;
            Id = id;
            IsTaken = false;
            cache?.Clear();
        }

        public void Add(Blackboard target) => Insert(Targets.Count, target);

        public void Insert(int position, Blackboard target)
        {
            Targets.Insert(position, target);
            Version++;
        }

        public void Remove(Blackboard target)
        {
            Targets.Remove(target);
            Version++;
        }

        public void TruncateTargets(int count)
        {
            Targets.Truncate(count);
            Version++;
        }

        /// <summary>Takes the values and the kind of another of the same design, but not its targets.</summary>
        public void CopyValues(Blackboard from)
        {
            Array.Copy(from.Numbers, Numbers, Numbers.Length);
            Kind = from.Kind;
            IsGone = from.gone;
        }

        private double Ask(int slot)
        {
            if (agent.Bounding)
            {
                agent.Missed = true;
                return double.NaN;
            }
            if (Owner != null)
            {
                Numbers[slot] = Owner.Answer(slot);
            }

            return Numbers[slot];
        }
    }
}
