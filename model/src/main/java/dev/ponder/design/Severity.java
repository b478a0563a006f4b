package dev.ponder.design;

import dev.ponder.text.Keyword;

/** An error stops the command line and the runtime; a warning does not. */
public enum Severity implements Keyword {
    ERROR,
    WARNING
}
