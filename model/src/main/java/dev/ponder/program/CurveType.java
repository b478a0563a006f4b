package dev.ponder.program;

import dev.ponder.text.Keyword;

/** The {@code type} of a curve. */
public enum CurveType implements Keyword {
    LINEAR,
    POWER,
    LOGISTIC,
    GAUSSIAN,
    STEP,
    DECAY,
    POINTS,
    TABLE,
    IAUS
}
