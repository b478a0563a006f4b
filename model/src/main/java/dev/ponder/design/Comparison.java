package dev.ponder.design;

import dev.ponder.text.Keyword;

/** The {@code op} of a condition. */
public enum Comparison implements Keyword {
    BELOW("<"),
    AT_MOST("<="),
    EQUAL("=="),
    UNEQUAL("!="),
    AT_LEAST(">="),
    ABOVE(">");

    private final String symbol;

    Comparison(String symbol) {
        this.symbol = symbol;
    }

    @Override
    public String word() {
        return symbol;
    }

    public boolean needsOrder() {
        return this != EQUAL && this != UNEQUAL;
    }
}
