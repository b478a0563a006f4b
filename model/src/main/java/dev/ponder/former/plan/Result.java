package dev.ponder.former.plan;

import dev.ponder.text.Keyword;

/** How planning came out. */
public enum Result implements Keyword {
    PLAN,
    /** No step is needed. */
    SATISFIED,
    NO_PLAN,
    /** It gave up at 64 steps or 20,000 expanded nodes. */
    LIMIT
}
