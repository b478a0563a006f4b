package dev.ponder.editor.edit;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Input;
import dev.ponder.design.InputReference;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.TypedFormula;
import dev.ponder.formula.Formula;
import dev.ponder.formula.FormulaException;
import dev.ponder.formula.FormulaFunction;
import dev.ponder.formula.Lexer;
import dev.ponder.formula.Syntax;
import dev.ponder.formula.Token;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rewrites the inputs, kinds and options that a formula names, and leaves the rest of its text as it was typed. */
final class FormulaReferences {
    private static final List<String> AGGREGATES = Stream.of(FormulaFunction.values())
            .filter(FormulaFunction::isAggregate)
            .map(FormulaFunction::word)
            .toList();

    private FormulaReferences() {}

    /** Returns the declared names of the inputs that a text names, in the order written. */
    static List<String> inputsIn(String formula) {
        List<Token> tokens = Lexer.tokens(formula);
        return IntStream.range(0, tokens.size() - 1)
                .filter(i -> isInput(tokens, i))
                .mapToObj(i -> InputReference.declaredName(tokens.get(i).text()))
                .toList();
    }

    /** Inputs and kinds are found by their tokens, so they follow a rename even in a text that does not parse. */
    static String rewrite(String formula, Place place, NameReferences.Rewriter rewriter) {
        Map<Integer, List<String>> comparedWith = new HashMap<>();
        List<Token> tokens = Lexer.tokens(formula);
        boolean assigns = tokens.size() > 1 && tokens.get(1).is("=");
        try {
            findComparisons((assigns ? Formula.parseEffect(formula) : Formula.parse(formula)).root(), comparedWith);
        } catch (FormulaException e) {
            // Without a parse, nothing tells whose option a quoted word is.
        }
        StringBuilder text = new StringBuilder(formula);
        for (int i = tokens.size() - 2; i >= 0; i--) {
            Token token = tokens.get(i);
            String name = token.text();
            if (isInput(tokens, i)) {
                name = input(name, place, rewriter);
            } else if (token.type() == Token.Type.OPTION && isKind(tokens, i)) {
                name = requireNonNullElse(rewriter.name(place, Section.KIND, name), name);
            } else if (token.type() == Token.Type.OPTION) {
                for (String choice : comparedWith.getOrDefault(token.start(), List.of())) {
                    name = rewriter.value(choice, new Value.Word(name)).text();
                }
            }
            if (!name.equals(token.text())) {
                replace(text, token, token.type() == Token.Type.OPTION ? Lexer.optionText(name) : Lexer.nameText(name));
            }
        }
        return text.toString();
    }

    static String input(String written, Place place, NameReferences.Rewriter rewriter) {
        String renamed = requireNonNullElse(rewriter.name(place, Section.INPUT, written), written);
        String declared = InputReference.declaredName(written);
        if (!renamed.equals(written) || declared.equals(written)) {
            return renamed;
        }
        renamed = requireNonNullElse(rewriter.name(place, Section.INPUT, declared), declared);
        if (renamed.equals(declared)) {
            return written;
        }
        return Input.belongsToTarget(renamed)
                ? InputReference.GOAL_TARGET_PREFIX + Names.strip(renamed).substring(Input.TARGET_PREFIX.length())
                : renamed;
    }

    private static boolean isInput(List<Token> tokens, int at) {
        Token.Type type = tokens.get(at).type();
        return type == Token.Type.QUOTED_NAME
                || (type == Token.Type.NAME && !tokens.get(at + 1).is("("));
    }

    private static boolean isKind(List<Token> tokens, int at) {
        return at >= 2
                && tokens.get(at - 1).is("(")
                && tokens.get(at - 2).type() == Token.Type.NAME
                && Names.indexOf(AGGREGATES, tokens.get(at - 2).text()) >= 0;
    }

    /** Lists, by where each quoted option starts, the inputs that it is compared with. */
    private static void findComparisons(Syntax part, Map<Integer, List<String>> found) {
        boolean compares = part instanceof Syntax.Chain chain
                ? List.of("==", "!=").contains(chain.operators().get(0))
                : part instanceof Syntax.Assignment
                        || (part instanceof Syntax.Call call && call.function() == FormulaFunction.KNOWN);
        if (compares) {
            List<Syntax> outcomes = part.parts().stream()
                    .flatMap(side -> TypedFormula.outcomes(side).stream())
                    .toList();
            List<String> inputs = outcomes.stream()
                    .flatMap(outcome -> outcome instanceof Syntax.Name name
                            ? Stream.of(InputReference.declaredName(name.name()))
                            : Stream.empty())
                    .toList();
            outcomes.stream()
                    .filter(Syntax.Option.class::isInstance)
                    .forEach(option -> found.put(option.start(), inputs));
        }
        part.parts().forEach(inner -> findComparisons(inner, found));
    }

    /** A name that loses its backticks must not run into a keyword beside it. */
    private static void replace(StringBuilder text, Token token, String spelling) {
        boolean bare = token.type() == Token.Type.QUOTED_NAME && !spelling.startsWith("`");
        boolean before = bare && token.start() > 0 && Character.isLetter(text.charAt(token.start() - 1));
        boolean after = bare && token.end() < text.length() && Character.isLetter(text.charAt(token.end()));
        text.replace(token.start(), token.end(), (before ? " " : "") + spelling + (after ? " " : ""));
    }
}
