package dev.ponder.editor.explain;

import dev.ponder.text.Keyword;

/** Whether a row of the ranking can win, or why not. Only a design with errors has {@link #BROKEN} rows. */
public enum RowStatus implements Keyword {
    OK,
    LOW,
    COOLING,
    TAKEN,
    NO_TARGET,
    BROKEN
}
