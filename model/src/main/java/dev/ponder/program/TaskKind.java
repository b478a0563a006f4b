package dev.ponder.program;

import dev.ponder.text.Keyword;

/** The {@code kind} of a task. */
public enum TaskKind implements Keyword {
    SIMPLE,
    COMPOUND,
    RECURSIVE,
    ABSTRACT;

    public boolean hasSteps() {
        return this == COMPOUND || this == RECURSIVE;
    }
}
