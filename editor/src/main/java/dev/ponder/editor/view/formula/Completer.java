package dev.ponder.editor.view.formula;

import dev.ponder.design.Catalog;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Input;
import dev.ponder.design.InputReference;
import dev.ponder.formula.FormulaFunction;
import dev.ponder.formula.Lexer;
import dev.ponder.formula.Token;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what can be written at the caret of a formula, from its tokens, so that the formula need not parse. */
final class Completer {
    private static final char NO_QUOTE = 0;
    private static final List<Completion> OPERATORS = List.of(
            Completion.keyword("and ", "True if both sides are"), Completion.keyword("or ", "True if either side is"));
    private static final List<Completion> KEYWORDS = List.of(
            Completion.keyword("not ", "True if what follows is false"),
            Completion.keyword("true", "Counts as 1 in arithmetic"),
            Completion.keyword("false", "Counts as 0 in arithmetic"));

    private final Catalog catalog;
    private final String formula;
    /** The tokens before the word that is being typed. */
    private final List<Token> before;

    private final List<OpenBracket> open;
    private final int start;
    private final int end;
    private final char quote;
    private final String typed;

    Completer(Catalog catalog, String formula, int caret) {
        this.catalog = catalog;
        this.formula = formula;
        List<Token> tokens = Lexer.tokens(formula.substring(0, caret));
        int count = tokens.size() - 1;
        Token last = tokens.get(Math.max(0, count - 1));
        quote = isUnclosed(last) ? formula.charAt(last.start()) : NO_QUOTE;
        if (quote != NO_QUOTE) {
            count--;
        } else if (last.end() == caret && isWord(last)) {
            // Two names in a row can only be one that has spaces.
            do {
                count--;
            } while (count > 0
                    && tokens.get(count - 1).type() == Token.Type.NAME
                    && startsAnInput(formula.substring(tokens.get(count - 1).start(), caret)));
        }
        before = tokens.subList(0, count);
        open = OpenBracket.after(before);
        start = tokens.get(count).start();
        end = endOfWord(caret);
        typed = quote == NO_QUOTE
                ? formula.substring(start, caret)
                : formula.substring(start + 1, caret).replace("" + quote + quote, "" + quote);
    }

    /** Takes the kinds of the targets on show, which the design need not name yet. */
    Completions find(Predicate<Input> readable, List<String> otherKinds) {
        boolean wantsKind =
                !open.isEmpty() && open.get(0).isAggregate() && open.get(0).argument() == 0;
        Input compared = comparedChoice();
        Stream<Completion> all;
        if (wantsKind) {
            all = followsValue() ? Stream.empty() : kinds(otherKinds);
        } else if (followsValue()) {
            all = quote == NO_QUOTE ? OPERATORS.stream() : Stream.empty();
        } else if (quote == '\'') {
            all = compared != null
                    ? options(compared)
                    : catalog.design().inputs().stream().flatMap(Completer::options);
        } else if (quote == '`') {
            all = inputs(readable);
        } else if (compared != null) {
            all = Stream.concat(
                    options(compared),
                    typed.isEmpty() ? Stream.empty() : inputs(readable.and(input -> input.type() == InputType.CHOICE)));
        } else {
            all = Stream.of(inputs(readable), functions(), KEYWORDS.stream()).flatMap(some -> some);
        }
        String key = Names.key(typed);
        List<Completion> choices = all.filter(choice -> rank(choice, key) >= 0)
                .sorted(Comparator.comparingInt(choice -> rank(choice, key)))
                .toList();
        Completions found = new Completions(start, end, choices, start < end || wantsKind || compared != null);
        boolean isWritten = choices.size() == 1 && Names.same(found.applied(formula, choices.get(0)), formula);
        return isWritten ? new Completions(start, end, choices, false) : found;
    }

    /** Returns 0 for the very name, more for a looser match, and -1 for none. */
    private static int rank(Completion choice, String typed) {
        String name = Names.key(choice.name());
        if (name.startsWith(typed)) {
            return name.equals(typed) ? 0 : 1;
        }
        boolean isBuiltIn = choice.style() == TokenStyle.FUNCTION || choice.style() == TokenStyle.KEYWORD;
        return isBuiltIn ? -1 : name.contains("." + typed) ? 2 : typed.length() > 1 && name.contains(typed) ? 3 : -1;
    }

    /** Outside count, sum, least and most the goal's target is the target, so its second name is offered only if it is begun. */
    private Stream<Completion> inputs(Predicate<Input> readable) {
        List<Input> inputs = catalog.design().inputs().stream().filter(readable).toList();
        boolean ofGoal = inAggregate() || Names.key(typed).startsWith("goal");
        return Stream.concat(
                inputs.stream().map(input -> Completion.of(input, input.name())),
                inputs.stream()
                        .filter(input -> ofGoal && input.belongsToTarget())
                        .map(input -> Completion.of(input, InputReference.GOAL_TARGET_PREFIX + input.stateName())));
    }

    private Stream<Completion> functions() {
        return Stream.of(FormulaFunction.values())
                .filter(function -> !(function.isAggregate() && inAggregate()))
                .map(Completion::of);
    }

    private static Stream<Completion> options(Input choice) {
        return choice.options().stream()
                .map(option -> Completion.quoted(option, "option", "An option of " + choice.name()));
    }

    private Stream<Completion> kinds(List<String> others) {
        Set<String> seen = new HashSet<>();
        return Stream.concat(
                Stream.concat(catalog.kinds().stream(), others.stream())
                        .filter(kind -> !kind.isBlank() && seen.add(Names.key(kind)))
                        .map(kind -> Completion.quoted(kind, "kind", "Every target of this kind")),
                Stream.of(Completion.quoted(GoalSettings.ANY_KIND, "any kind", "Every target")));
    }

    /** Returns the choice on the other side of an {@code ==} or {@code !=}, looking out through brackets and the branches of "if". */
    private @Nullable Input comparedChoice() {
        int at = before.size();
        for (OpenBracket bracket : open) {
            boolean startsBranch = bracket.function() == FormulaFunction.IF
                    && before.get(at - 1).is(",");
            if (!startsBranch && !(bracket.function() == null && bracket.start() == at - 1)) {
                break;
            }
            at = bracket.start();
        }
        if (at >= 2 && isEquality(before.get(at - 1))) {
            return choice(before.get(at - 2));
        }
        List<Token> after = Lexer.tokens(formula.substring(end));
        return quote == '\'' && isEquality(after.get(0)) ? choice(after.get(1)) : null;
    }

    private @Nullable Input choice(Token name) {
        boolean isName = name.type() == Token.Type.NAME || name.type() == Token.Type.QUOTED_NAME;
        Input input = isName ? catalog.input(InputReference.declaredName(name.text())) : null;
        return input != null && input.type() == InputType.CHOICE ? input : null;
    }

    private boolean followsValue() {
        if (before.isEmpty()) {
            return false;
        }
        Token last = before.get(before.size() - 1);
        return Stream.of(")", "]", "true", "false").anyMatch(last::is)
                || (last.type() != Token.Type.SYMBOL && last.type() != Token.Type.KEYWORD);
    }

    private boolean inAggregate() {
        return open.stream().anyMatch(OpenBracket::isAggregate);
    }

    private boolean startsAnInput(String words) {
        return catalog.design().inputs().stream()
                .anyMatch(input -> Names.key(input.name()).contains(Names.key(words)));
    }

    /** A quote that was just opened seems to be closed by the next one in the text, which leaves the last one unclosed. */
    private int endOfWord(int caret) {
        List<Token> tokens = Lexer.tokens(formula);
        if (start == caret || (quote != NO_QUOTE && tokens.stream().anyMatch(this::isUnclosed))) {
            return caret;
        }
        return tokens.stream()
                .mapToInt(Token::end)
                .filter(end -> end >= caret)
                .findFirst()
                .orElse(caret);
    }

    private boolean isUnclosed(Token token) {
        return token.type() == Token.Type.MISTAKE && "'`".indexOf(formula.charAt(token.start())) >= 0;
    }

    private static boolean isWord(Token token) {
        return token.type() == Token.Type.NAME || token.type() == Token.Type.KEYWORD;
    }

    private static boolean isEquality(Token token) {
        return token.is("==") || token.is("=") || token.is("!=");
    }
}
