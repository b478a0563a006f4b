package dev.ponder.formula;

import dev.ponder.text.Keyword;

/** The functions that a formula can call. */
public enum FormulaFunction implements Keyword {
    MIN("a, b, …", 2, Integer.MAX_VALUE, "the lowest of two or more numbers"),
    MAX("a, b, …", 2, Integer.MAX_VALUE, "the highest of two or more numbers"),
    ABS("x", 1, 1, "x without its sign"),
    SQRT("x", 1, 1, "the square root"),
    EXP("x", 1, 1, "e to the power of x"),
    LN("x", 1, 1, "the natural logarithm"),
    SIN("x", 1, 1, "the sine of x radians"),
    COS("x", 1, 1, "the cosine of x radians"),
    FLOOR("x", 1, 1, "x rounded down"),
    CEIL("x", 1, 1, "x rounded up"),
    ROUND("x", 1, 1, "the nearest whole number, with halves away from zero"),
    CLAMP("x, low, high", 3, 3, "x, kept between low and high"),
    IF("test, a, b", 3, 3, "a if the test is true, else b"),
    KNOWN("x", 1, 1, "false if x is unknown, else true"),
    LENGTH("v", 1, 1, "the length of a vector"),
    X("v", 1, 1, "the first component of a vector"),
    Y("v", 1, 1, "the second component of a vector"),
    Z("v", 1, 1, "the third component of a vector"),
    DISTANCE("a, b", 2, 2, "how far apart two points are"),
    ANGLE("a, b", 2, 2, "the angle between two vectors, from 0 to 180 degrees"),
    COUNT("'kind', test", 1, 2, "how many targets of that kind there are, or pass the test"),
    SUM("'kind', x", 2, 2, "the total of x over the targets of that kind"),
    LEAST("'kind', x", 2, 2, "the lowest x among the targets of that kind"),
    MOST("'kind', x", 2, 2, "the highest x among the targets of that kind");

    private final String parameters;
    private final int minArguments;
    private final int maxArguments;
    private final String description;

    FormulaFunction(String parameters, int minArguments, int maxArguments, String description) {
        this.parameters = parameters;
        this.minArguments = minArguments;
        this.maxArguments = maxArguments;
        this.description = description;
    }

    /** Returns how it is called: "clamp(x, low, high)". */
    public String signature() {
        return word() + "(" + parameters + ")";
    }

    public String description() {
        return description;
    }

    /** Returns whether it goes over the targets of a kind. */
    public boolean isAggregate() {
        return compareTo(COUNT) >= 0;
    }

    boolean takes(int arguments) {
        return arguments >= minArguments && arguments <= maxArguments;
    }
}
