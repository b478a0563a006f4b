#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>
    /// How much may be done before a pause. A unit of work is about what one condition takes to check.
    /// </summary>
    internal sealed class Budget
    {
        /// <summary>Reading the clock costs as much as a few units.</summary>
        private const int WorkBetweenReadings = 200;

        /// <summary>All the work that has ever been spent of it.</summary>
        public long Spent;

        private long limit = long.MaxValue;
        private long nextCheck = long.MaxValue;
        private Func<long>? clock;
        private long deadline;

        public Budget Allow(long work)
        {
            nextCheck = limit = work > long.MaxValue - Spent ? long.MaxValue : Spent + work;
            clock = null;
            return this;
        }

        public Budget AllowUntil(Func<long> meter, long reading)
        {
            limit = long.MaxValue;
            nextCheck = Spent;
            clock = meter;
            deadline = reading;
            return this;
        }

        public void Spend(long work) => Spent += work;

        public bool IsSpent()
        {
            if (Spent < nextCheck)
            {
                return false;
            }

            if (clock != null && Spent < limit && clock() - deadline < 0)
            {
                nextCheck = Spent + WorkBetweenReadings;
                return false;
            }
            limit = Spent;
            return true;
        }
    }
}
