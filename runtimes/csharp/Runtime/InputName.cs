#nullable enable

using System;
using Ponder.Engine;

namespace Ponder
{
    /// <summary>The name and the type of an input. <c>ponder compile --bindings</c> writes one for each.</summary>
    /// <typeparam name="T">What the input holds.</typeparam>
    public sealed class InputName<T>
    {
        internal InputName(string name, InputType type, int width, params (T Value, string Option)[] options)
        {
            (Name, Type, Width) = (name, type, width);
            Values = Array.ConvertAll(options, option => option.Value);
            Options = Array.ConvertAll(options, option => option.Option);
        }

        /// <summary>Its name in the design.</summary>
        public string Name { get; }

        internal InputType Type { get; }

        internal int Width { get; }

        internal T[] Values { get; }

        internal string[] Options { get; }
    }

    /// <summary>Makes the names of inputs.</summary>
    public static class InputName
    {
        /// <summary>Names a number.</summary>
        public static InputName<double> Number(string name) => new(name, InputType.Number, 1);

        /// <summary>Names a boolean.</summary>
        public static InputName<bool> Flag(string name) => new(name, InputType.Boolean, 1);

        /// <summary>Names a vector of size 2.</summary>
        public static InputName<(double X, double Y)> Vector2(string name) => new(name, InputType.Vector, 2);

        /// <summary>Names a vector of size 3.</summary>
        public static InputName<(double X, double Y, double Z)> Vector3(string name) => new(name, InputType.Vector, 3);

        /// <summary>Names a choice that is set by the name of an option.</summary>
        public static InputName<string> Choice(string name) => new(name, InputType.Choice, 1);

        /// <summary>
        /// Names a choice that is set with the game's own enum, and the option that each constant stands for.
        /// </summary>
        public static InputName<T> Choice<T>(
            string name, params (T Value, string Option)[] options) where T : struct, Enum =>
            new(name, InputType.Choice, 1, options);
    }
}
