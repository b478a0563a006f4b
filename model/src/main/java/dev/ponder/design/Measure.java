package dev.ponder.design;

import dev.ponder.text.Keyword;

/** How a vector becomes one number. */
public enum Measure implements Keyword {
    LENGTH,
    X,
    Y,
    Z,
    DISTANCE,
    ANGLE;

    public boolean needsTo() {
        return this == DISTANCE || this == ANGLE;
    }
}
