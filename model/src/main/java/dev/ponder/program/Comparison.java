package dev.ponder.program;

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

    /** Returns whether values far below the constant pass. */
    public boolean allowsBelow() {
        return this == BELOW || this == AT_MOST || this == UNEQUAL;
    }

    public boolean allowsEqual() {
        return this == EQUAL || this == AT_MOST || this == AT_LEAST;
    }

    /** Returns whether values far above the constant pass. */
    public boolean allowsAbove() {
        return this == ABOVE || this == AT_LEAST || this == UNEQUAL;
    }

    /** Compares within the {@link Tolerance}. An unknown value, NaN, passes no comparison. */
    public boolean holds(double value, double constant) {
        if (Tolerance.isNear(value, constant)) {
            return allowsEqual();
        }
        return value < constant ? allowsBelow() : value > constant && allowsAbove();
    }
}
