package dev.ponder.plan;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** How much may be done before a pause. A unit of work is about what one condition takes to check. It is reused. */
public final class Budget {
    /** Reading the clock costs as much as a few units. */
    private static final int WORK_BETWEEN_READINGS = 200;

    private long spent;
    private long limit = Long.MAX_VALUE;
    private long nextCheck = Long.MAX_VALUE;
    private @Nullable LongSupplier nanoClock;
    private long deadline;

    /** Allows that much more work. */
    public Budget allow(long work) {
        limit = work > Long.MAX_VALUE - spent ? Long.MAX_VALUE : spent + work;
        nextCheck = limit;
        nanoClock = null;
        return this;
    }

    /** Allows work until the clock shows that time. */
    public Budget allowUntil(LongSupplier clock, long nanos) {
        limit = Long.MAX_VALUE;
        nextCheck = spent;
        nanoClock = clock;
        deadline = nanos;
        return this;
    }

    public void spend(long work) {
        spent += work;
    }

    /** Returns all the work that has ever been spent of it. */
    public long spent() {
        return spent;
    }

    public boolean isSpent() {
        if (spent < nextCheck) {
            return false;
        }
        if (nanoClock != null && spent < limit && nanoClock.getAsLong() - deadline < 0) {
            nextCheck = spent + WORK_BETWEEN_READINGS;
            return false;
        }
        limit = spent;
        return true;
    }
}
