package dev.ponder.program;

import dev.ponder.text.Keyword;

/** The {@code type} of an input. */
public enum InputType implements Keyword {
    NUMBER,
    BOOLEAN,
    CHOICE,
    VECTOR,
    PREDICATE;

    public boolean isTrueOrFalse() {
        return this == BOOLEAN || this == PREDICATE;
    }

    public boolean hasRange() {
        return this == NUMBER || this == VECTOR;
    }
}
