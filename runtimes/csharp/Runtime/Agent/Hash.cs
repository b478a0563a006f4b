#nullable enable

using System.Linq;

namespace Ponder.Engine
{
    /// <summary>The 64-bit hashes that saves hold, which must be the same in every runtime.</summary>
    internal static class Hash
    {
        private static readonly char[] Blanks = Enumerable.Range(0, ' ' + 1).Select(code => (char)code).ToArray();

        /// <summary>One step of SplitMix64.</summary>
        public static long Mix(long number)
        {
            ulong bits = (ulong)number + 0x9E3779B97F4A7C15;
            bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
            bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
            return (long)(bits ^ (bits >> 31));
        }

        public static long Add(this long hash, long number) => Mix(hash + number);

        public static long Add(this long hash, bool flag) => Mix(hash + (flag ? 1 : 0));

        public static long AddNumber(this long hash, double number) => Mix(hash + Doubles.Bits(number));

        public static long AddText(this long hash, string text) => AddCodePoints(hash, text, false);

        /// <summary>It ignores outer spaces and the case of ASCII letters.</summary>
        public static long AddName(this long hash, string name) => AddCodePoints(hash, name.Trim(Blanks), true);

        private static long AddCodePoints(long hash, string text, bool folded)
        {
            for (int i = 0; i < text.Length; i++)
            {
                int point = char.IsSurrogatePair(text, i) ? char.ConvertToUtf32(text, i++) : text[i];
                hash = 1_000_003 * hash + (folded && point is >= 'A' and <= 'Z' ? point + ('a' - 'A') : point);
            }
            return Mix(hash);
        }
    }
}
