#nullable enable

using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>The names of an agent's profile and traits, which stay the same from design to design.</summary>
    internal sealed class ProfileKey
    {
        public static readonly ProfileKey None = new(null, Array.Empty<string>());

        /// <summary>Null for no profile.</summary>
        public readonly string? Name;
        public readonly ReadOnlyCollection<string> Traits;

        public ProfileKey(string? name, IEnumerable<string> traits)
        {
            Name = name;
            Traits = Array.AsReadOnly(traits.ToArray());
        }

        public override bool Equals(object? obj) =>
            obj is ProfileKey other && Name == other.Name && Traits.SequenceEqual(other.Traits);

        public override int GetHashCode() => Traits.Aggregate(HashCode.Combine(Name), HashCode.Combine);
    }
}
