#nullable enable

using Ponder.Engine;

namespace Ponder
{
    /// <summary>
    /// An input that has been looked up, so that setting it is a single store. It follows its input through a swap.
    /// </summary>
    /// <typeparam name="T">What the input holds.</typeparam>
    public sealed class Handle<T>
    {
        internal Handle(InputBinding binding, T[] values)
        {
            Binding = binding;
            Values = values;
        }

        /// <summary>The input's name, as the design spells it.</summary>
        public string Name => Binding.Input.Name;

        internal InputBinding Binding { get; }

        internal T[] Values { get; }

        /// <inheritdoc/>
        public override string ToString() => Name;
    }
}
