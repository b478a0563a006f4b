package dev.ponder.program;

import dev.ponder.text.Keyword;
import org.jspecify.annotations.Nullable;

/** The {@code op} of a condition. */
public enum Comparison implements Keyword {
    BELOW("<"),
    AT_MOST("<="),
    EQUAL("=="),
    UNEQUAL("!="),
    AT_LEAST(">="),
    ABOVE(">");

    private static final Comparison[] ALL = values();

    private final String symbol;

    Comparison(String symbol) {
        this.symbol = symbol;
    }

    /** Returns the one that an op of a formula makes, or null. */
    public static @Nullable Comparison of(Op op) {
        int position = op.ordinal() - Op.BELOW.ordinal();
        return position >= 0 && position < ALL.length ? ALL[position] : null;
    }

    /** Returns the one that says the same with its sides swapped. */
    public Comparison mirrored() {
        return needsOrder() ? ALL[ALL.length - 1 - ordinal()] : this;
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
