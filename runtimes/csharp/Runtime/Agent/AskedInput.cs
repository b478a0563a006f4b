#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>A predicate or a sensor: an input that the game is asked for, and does not set.</summary>
    internal sealed class AskedInput
    {
        public readonly string Name;
        public readonly string Key;
        public readonly Func<AgentCore, TargetCore?, double> Function;

        /// <summary>For how long an answer stands.</summary>
        public readonly double KeepSeconds;

        /// <summary>Its place in the present design.</summary>
        public int Slot;

        private readonly InputType type;

        public AskedInput(
            string name, InputType type, double keepSeconds, Func<AgentCore, TargetCore?, double> function)
        {
            Name = name;
            Key = Names.Key(name);
            this.type = type;
            KeepSeconds = keepSeconds;
            Function = function;
        }

        public string Noun => type == InputType.Predicate ? "predicate" : "sensor";

        /// <summary>Throws if the design has an input of that name which it cannot stand for.</summary>
        public void Check(LoadedDesign design)
        {
            if (design.Tables.Input(Name) is not { } input)
            {
                return;
            }

            if (input.Type != type)
            {
                throw design.Mismatch(
                    input, $"is a {LoadedDesign.Word(input.Type)}, but the game registers it as a {Noun}");
            }

            if (input.Source != InputSource.Game)
            {
                throw design.Mismatch(input, $"is worked out by Ponder, but the game registers it as a {Noun}");
            }
        }
    }
}
