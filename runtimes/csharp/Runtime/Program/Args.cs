#nullable enable

using System;
using System.Collections.Generic;

namespace Ponder.Engine
{
    /// <summary>
    /// The args of a task or a step: null, a bool, a double, a string, or a list or a dictionary of those.
    /// </summary>
    internal sealed class Args
    {
        public static readonly Args None = new(null);

        public readonly object? Value;
        public readonly Dictionary<string, object?> ByKey = new(StringComparer.OrdinalIgnoreCase);

        public Args(object? value)
        {
            Value = value;
            if (value is IReadOnlyDictionary<string, object?> entries)
            {
                foreach (KeyValuePair<string, object?> entry in entries)
                {
                    ByKey[entry.Key] = entry.Value;
                }
            }
        }
    }
}
