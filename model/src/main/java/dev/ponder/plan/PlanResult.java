package dev.ponder.plan;

import dev.ponder.text.Keyword;

/** How planning came out. */
public enum PlanResult implements Keyword {
    PLAN,
    /** No step is needed. */
    SATISFIED,
    NO_PLAN,
    /** The search reached a limit before it found any plan. */
    LIMIT;

    public boolean isFound() {
        return this == PLAN || this == SATISFIED;
    }
}
