#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder
{
    /// <summary>
    /// A program that cannot be read, or does not fit the game. It is never thrown by a think or a step.
    /// </summary>
    public sealed class DesignException : Exception
    {
        internal DesignException(string error) : base(error) { Errors = new[] { error }; }

        internal DesignException(string heading, IReadOnlyList<string> errors)
            : base(heading + (errors.Count == 1 ? ": " : ":\n  ") + string.Join("\n  ", errors)) { Errors = errors; }

        /// <summary>The errors one by one, each with its place.</summary>
        public IReadOnlyList<string> Errors { get; }
    }
}
