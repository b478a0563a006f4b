#nullable enable

using System;
using System.Collections.Generic;
using Ponder.Engine;

namespace Ponder
{
    /// <summary>The inputs of an agent or of a target. Each keeps its value until it is set again.</summary>
    public abstract class Knowledge
    {
        private readonly InputStore store;

        private protected Knowledge(InputStore store)
        {
            this.store = store;
            store.Wrapper = this;
        }

        /// <summary>Sets a number. NaN is unknown, and infinity an ordinary value.</summary>
        public void Set(Handle<double> input, double number) => store.Set(input.Binding, 0, number);

        /// <summary>Sets a boolean.</summary>
        public void Set(Handle<bool> input, bool on) => store.Set(input.Binding, 0, on ? 1 : 0);

        /// <summary>Sets a vector of size 2.</summary>
        public void Set(Handle<(double X, double Y)> input, double x, double y)
        {
            store.Set(input.Binding, 0, x);
            store.Set(input.Binding, 1, y);
        }

        /// <summary>Sets a vector of size 3.</summary>
        public void Set(Handle<(double X, double Y, double Z)> input, double x, double y, double z)
        {
            store.Set(input.Binding, 0, x);
            store.Set(input.Binding, 1, y);
            store.Set(input.Binding, 2, z);
        }

        /// <summary>Sets a choice by the name of its option, in any letter case.</summary>
        public void Set(Handle<string> input, string option)
        {
            int position = Names.IndexOf(input.Binding.Input.Options, option);
            store.Set(
                input.Binding,
                0,
                position >= 0
                    ? position
                    : throw new ArgumentException($"input \"{input.Name}\" has no option \"{option}\""));
        }

        /// <summary>Sets a choice with a constant of the enum that it was bound to.</summary>
        public void Set<T>(Handle<T> input, T option) where T : struct, Enum
        {
            for (int i = 0; i < input.Values.Length; i++)
            {
                if (EqualityComparer<T>.Default.Equals(input.Values[i], option))
                {
                    store.Set(input.Binding, 0, input.Binding.Options[i]);
                    return;
                }
            }

            throw new ArgumentException($"input \"{input.Name}\" has no option for {option}");
        }

        /// <summary>Makes an input of any type unknown, so that every consideration which reads it scores 0.</summary>
        public void SetUnknown<T>(Handle<T> input)
        {
            for (int i = 0; i < input.Binding.Input.Width; i++)
            {
                store.Set(input.Binding, i, double.NaN);
            }
        }
    }
}
