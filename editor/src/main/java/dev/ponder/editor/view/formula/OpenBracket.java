package dev.ponder.editor.view.formula;

import dev.ponder.formula.FormulaFunction;
import dev.ponder.formula.Token;
import dev.ponder.text.Names;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A bracket that is still open at some point of a formula, which need not parse.
 *
 * @param start the position among the tokens of its function's name, or else of the bracket
 * @param argument how many commas have come within it
 */
record OpenBracket(int start, @Nullable FormulaFunction function, int argument) {
    /** Returns those that are open after the tokens, innermost first. */
    static List<OpenBracket> after(List<Token> tokens) {
        Deque<OpenBracket> open = new ArrayDeque<>();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.is("(") || token.is("[")) {
                FormulaFunction function = token.is("(") && i > 0 ? function(tokens.get(i - 1)) : null;
                open.push(new OpenBracket(function == null ? i : i - 1, function, 0));
            } else if (token.is(")") || token.is("]")) {
                open.poll();
            } else if (token.is(",") && !open.isEmpty()) {
                OpenBracket inner = open.pop();
                open.push(new OpenBracket(inner.start, inner.function, inner.argument + 1));
            }
        }
        return List.copyOf(open);
    }

    boolean isAggregate() {
        return function != null && function.isAggregate();
    }

    private static @Nullable FormulaFunction function(Token name) {
        return Stream.of(FormulaFunction.values())
                .filter(function -> name.type() == Token.Type.NAME && Names.same(function.word(), name.text()))
                .findFirst()
                .orElse(null);
    }
}
