#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>Who gives an input its value.</summary>
    internal enum InputSource
    {
        Game,
        TargetKind,
        Goal,
        GoalTime,
        TimeSince,
        Nobody,
        Formula,
    }

    /// <summary>
    /// One input, and where its numbers lie in a blackboard. A boolean is 0 or 1, a choice the position of its
    /// option, and an unknown value NaN throughout.
    /// </summary>
    internal sealed class CompiledInput
    {
        public int Index;
        public string Name = "";
        public InputType Type;
        public bool OfTarget;
        public int Slot;
        public double[] Defaults = Array.Empty<double>();
        public string[] Options = Array.Empty<string>();
        public InputSource Source;

        /// <summary>For the time since a goal, the position of that goal.</summary>
        public int Task;

        public int Width => Defaults.Length;

        public bool IsTrueOrFalse => Type is InputType.Boolean or InputType.Predicate;

        /// <summary>How many values it can have, or 0 for a number or a vector.</summary>
        public int ValueCount => IsTrueOrFalse ? 2 : Options.Length;
    }
}
