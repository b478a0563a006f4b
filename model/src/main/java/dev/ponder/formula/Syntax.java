package dev.ponder.formula;

import java.util.List;

/** A part of a parsed formula, with the span of text that it was read from. */
public sealed interface Syntax {
    int start();

    int end();

    /** Returns the parts directly within it, in the order written. */
    default List<Syntax> parts() {
        return List.of();
    }

    /** A number, or {@code true} or {@code false} as 1 or 0. */
    record Literal(int start, int end, double value, boolean isBoolean) implements Syntax {}

    /** An option of a choice, or a kind of target. */
    record Option(int start, int end, String name) implements Syntax {}

    /**
     * An input.
     *
     * @param depth how many brackets and the like stand around it
     */
    record Name(int start, int end, String name, int depth) implements Syntax {}

    /** A formula in round brackets, which is its one part. */
    record Brackets(int start, int end, List<Syntax> parts) implements Syntax {}

    /** Components in square brackets. */
    record Vector(int start, int end, List<Syntax> parts) implements Syntax {}

    /** A function and its arguments. */
    record Call(int start, int end, FormulaFunction function, List<Syntax> parts) implements Syntax {}

    /** {@code -} or {@code not} before its one part. */
    record Prefix(int start, int end, String operator, List<Syntax> parts) implements Syntax {}

    /** Operands of one level of precedence, with an operator between each two. A long sum is thus flat, and not deep. */
    record Chain(int start, int end, List<String> operators, List<Syntax> parts) implements Syntax {}

    /** An effect: the {@link Name} that it changes, {@code =}, {@code +=} or {@code -=}, and a value. */
    record Assignment(int start, int end, String operator, List<Syntax> parts) implements Syntax {}
}
