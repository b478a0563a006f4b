package dev.ponder.formula;

/**
 * A parsed formula. Its names and types are not checked yet.
 *
 * @param depth how deep its brackets, calls, signs and powers nest
 */
public record Formula(String text, Syntax root, int depth) {
    public static final int MAX_LENGTH = 4000;
    public static final int MAX_DEPTH = 64;
    public static final String TOO_DEEP =
            "it is nested too deep: the limit is " + MAX_DEPTH + ", counting brackets and derived inputs";

    /** Throws a {@link FormulaException} at the first mistake. */
    public static Formula parse(String text) {
        return parser(text).formula();
    }

    /** Parses an effect, such as "wood += 1". Its root is a {@link Syntax.Assignment}. */
    public static Formula parseEffect(String text) {
        return parser(text).effect();
    }

    private static Parser parser(String text) {
        if (text.length() > MAX_LENGTH && text.codePointCount(0, text.length()) > MAX_LENGTH) {
            throw new FormulaException(MAX_LENGTH, text.length(), "it is too long: the limit is 4,000 characters");
        }
        return new Parser(text);
    }

    /** Returns the text of one of its parts. */
    public String textOf(Syntax part) {
        return text.substring(part.start(), part.end());
    }
}
