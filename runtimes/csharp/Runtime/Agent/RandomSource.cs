#nullable enable

namespace Ponder.Engine
{
    /// <summary>
    /// A 48-bit linear congruential generator with the draws of the Java engine, and a state that can be saved.
    /// </summary>
    internal sealed class RandomSource
    {
        private const long Multiplier = 0x5DEECE66D;
        private const long Mask = (1L << 48) - 1;

        public long State;

        public RandomSource(long seed)
        {
            Seed(seed);
        }

        /// <summary>Unmixed, the first draws are nearly the same for nearby seeds, such as 1, 2 and 3.</summary>
        public void Seed(long seed) => State = (Hash.Mix(seed) ^ Multiplier) & Mask;

        public double NextDouble() => ((Next(26) << 27) + Next(27)) * (1.0 / (1L << 53));

        public long Next(int bits)
        {
            State = (State * Multiplier + 11) & Mask;
            return State >> (48 - bits);
        }
    }
}
