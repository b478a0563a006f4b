#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// Compares names, ignoring letter case, outer spaces and invisible differences, and suggests one for a typo.
    /// </summary>
    internal static class Names
    {
        private const int MaxComparedLength = 100;

        /// <summary>Returns the form in which equal names are equal strings, in every culture.</summary>
        public static string Key(string name)
        {
            string bare = name.Trim();
            if (bare.All(letter => letter < 0x80))
            {
                return bare.ToLowerInvariant();
            }
            // Java maps these few letters to several, and .NET does not.
            return bare.Normalize()
                .Replace('\u00a0', ' ')
                .Replace("\u00df", "ss")
                .Replace("\u0130", "i\u0307")
                .Replace('\u0131', 'i')
                .ToUpperInvariant()
                .ToLowerInvariant();
        }

        /// <summary>Returns the position of the first match, or -1.</summary>
        public static int IndexOf(IReadOnlyList<string> names, string name)
        {
            for (int i = 0; i < names.Count; i++)
            {
                if (names[i] == name)
                {
                    return i;
                }
            }

            string key = Key(name);
            for (int i = 0; i < names.Count; i++)
            {
                if (Key(names[i]) == key)
                {
                    return i;
                }
            }

            return -1;
        }

        /// <summary>Returns <c>no goal "Fle"; did you mean "Flee"?</c></summary>
        public static string No(string noun, string name, IEnumerable<string> known)
        {
            string wanted = ShortKey(name);
            string? nearest = known.OrderBy(other => EditDistance(wanted, ShortKey(other))).FirstOrDefault();
            string missing = $"no {noun} \"{name}\"";
            if (nearest == null)
            {
                return missing;
            }

            return EditDistance(wanted, ShortKey(nearest)) <= Math.Max(2, wanted.Length / 2)
                ? $"{missing}; did you mean \"{nearest}\"?"
                : $"{missing}; the nearest is \"{nearest}\"";
        }

        private static string ShortKey(string name) => Key(name[..Math.Min(name.Length, MaxComparedLength)]);

        private static int EditDistance(string one, string other)
        {
            int[] row = Enumerable.Range(0, other.Length + 1).ToArray();
            for (int i = 1; i <= one.Length; i++)
            {
                int diagonal = row[0];
                row[0] = i;
                for (int j = 1; j <= other.Length; j++)
                {
                    int replaced = diagonal + (one[i - 1] == other[j - 1] ? 0 : 1);
                    diagonal = row[j];
                    row[j] = Math.Min(replaced, 1 + Math.Min(row[j], row[j - 1]));
                }
            }
            return row[other.Length];
        }
    }
}
