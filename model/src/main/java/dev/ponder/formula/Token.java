package dev.ponder.formula;

/**
 * One word, number or symbol of a formula.
 *
 * @param text a name or option without its quotes, an operator in its standard spelling, or what is wrong with a mistake
 */
public record Token(Type type, int start, int end, String text) {
    /** What a token is. */
    public enum Type {
        NUMBER,
        NAME,
        /** A name in backticks. */
        QUOTED_NAME,
        /** An option or a kind, in single quotes. */
        OPTION,
        /** {@code true}, {@code false}, {@code and}, {@code or} or {@code not}. */
        KEYWORD,
        SYMBOL,
        MISTAKE,
        END
    }

    /** Returns whether it is that keyword or symbol. */
    public boolean is(String word) {
        return (type == Type.KEYWORD || type == Type.SYMBOL) && text.equals(word);
    }
}
