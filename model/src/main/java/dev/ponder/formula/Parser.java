package dev.ponder.formula;

import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A recursive-descent parser of formulas, with one method for each level of precedence. */
final class Parser {
    private static final List<String> COMPARISONS = List.of("<", "<=", "==", "!=", ">=", ">");
    private static final List<String> FUNCTIONS =
            Stream.of(FormulaFunction.values()).map(FormulaFunction::word).toList();

    private final String text;
    private final List<Token> tokens;
    private int next;
    private int depth;
    private int deepest;

    Parser(String text) {
        this.text = text;
        tokens = Lexer.tokens(text);
    }

    Formula formula() {
        return whole(this::or);
    }

    Formula effect() {
        return whole(this::assignment);
    }

    private Formula whole(Supplier<Syntax> rule) {
        if (peek().type() == Token.Type.END) {
            throw new FormulaException(0, text.length(), "it is empty");
        }
        Syntax root = rule.get();
        if (peek().type() != Token.Type.END) {
            throw unexpected("an operator");
        }
        return new Formula(text, root, deepest);
    }

    private Syntax assignment() {
        Token name = peek();
        if (name.type() != Token.Type.NAME && name.type() != Token.Type.QUOTED_NAME) {
            throw new FormulaException(
                    name.start(), name.end(), "an effect starts with the input that it changes, as in wood += 1");
        }
        next++;
        Token operator = peek();
        if (!accept("=") && !accept("+=") && !accept("-=")) {
            throw unexpected("=, += or -=");
        }
        Syntax value = or();
        Syntax input = new Syntax.Name(name.start(), name.end(), name.text(), 0);
        return new Syntax.Assignment(name.start(), value.end(), operator.text(), List.of(input, value));
    }

    private Syntax or() {
        return chain(List.of("or"), this::and);
    }

    private Syntax and() {
        return chain(List.of("and"), this::not);
    }

    private Syntax not() {
        return peek().is("not") ? prefix(this::not) : comparison();
    }

    private Syntax comparison() {

        Syntax compared = chain(COMPARISONS, this::sum);
        if (compared instanceof Syntax.Chain chain
                && chain.operators().size() > 1
                && COMPARISONS.contains(chain.operators().get(0))) {
            throw new FormulaException(
                    chain, "comparisons cannot be chained; join two with \"and\", as in a < b and b < c");
        }
        return compared;
    }

    private Syntax sum() {
        return chain(List.of("+", "-"), this::product);
    }

    private Syntax product() {
        return chain(List.of("*", "/", "%"), this::negation);
    }

    private Syntax negation() {
        return peek().is("-") ? prefix(this::negation) : power();
    }

    private Syntax power() {
        Syntax base = value();
        if (!accept("^")) {
            return base;
        }
        Syntax exponent = nested(this::negation);
        return new Syntax.Chain(base.start(), exponent.end(), List.of("^"), List.of(base, exponent));
    }

    private Syntax value() {
        Token token = peek();
        if (accept("(")) {
            Syntax inner = nested(this::or);
            return new Syntax.Brackets(token.start(), close(token, ")"), List.of(inner));
        }
        if (accept("[")) {
            List<Syntax> components = list();
            return new Syntax.Vector(token.start(), close(token, "]"), components);
        }
        if (accept("true") || accept("false")) {
            return new Syntax.Literal(token.start(), token.end(), token.is("true") ? 1 : 0, true);
        }
        if (token.type() == Token.Type.NAME && tokens.get(next + 1).is("(")) {
            return call(token);
        }
        Syntax leaf = switch (token.type()) {
            case NUMBER -> new Syntax.Literal(token.start(), token.end(), Double.parseDouble(token.text()), false);
            case OPTION -> new Syntax.Option(token.start(), token.end(), token.text());
            case NAME, QUOTED_NAME -> new Syntax.Name(token.start(), token.end(), token.text(), depth);
            default -> throw unexpected("a value");
        };
        next++;
        return leaf;
    }

    private Syntax call(Token name) {
        int position = Names.indexOf(FUNCTIONS, name.text());
        if (position < 0) {
            throw new FormulaException(
                    name.start(),
                    name.end(),
                    "there is no function " + Names.quoted(name.text()) + Names.suggestion(name.text(), FUNCTIONS));
        }
        Token opening = tokens.get(next + 1);
        next += 2;
        List<Syntax> arguments = peek().is(")") ? List.of() : list();
        Syntax.Call call =
                new Syntax.Call(name.start(), close(opening, ")"), FormulaFunction.values()[position], arguments);
        if (!call.function().takes(arguments.size())) {
            throw new FormulaException(
                    call,
                    "it is written " + call.function().signature() + ", but has " + arguments.size()
                            + (arguments.size() == 1 ? " argument" : " arguments"));
        }
        return call;
    }

    private List<Syntax> list() {
        List<Syntax> items = new ArrayList<>();
        do {
            items.add(nested(this::or));
        } while (accept(","));
        return items;
    }

    private Syntax prefix(Supplier<Syntax> operand) {
        Token operator = tokens.get(next++);
        Syntax inner = nested(operand);
        return new Syntax.Prefix(operator.start(), inner.end(), operator.text(), List.of(inner));
    }

    private Syntax chain(List<String> level, Supplier<Syntax> operand) {
        Syntax first = operand.get();
        List<Syntax> parts = new ArrayList<>(List.of(first));
        List<String> operators = new ArrayList<>();
        while (level.contains(peek().text()) && peek().is(peek().text())) {
            operators.add(tokens.get(next++).text());
            parts.add(operand.get());
        }
        return operators.isEmpty()
                ? first
                : new Syntax.Chain(first.start(), tokens.get(next - 1).end(), operators, parts);
    }

    private Syntax nested(Supplier<Syntax> inner) {
        if (++depth > Formula.MAX_DEPTH) {
            throw new FormulaException(
                    tokens.get(next - 1).start(), tokens.get(next - 1).end(), Formula.TOO_DEEP);
        }
        deepest = Math.max(deepest, depth);
        Syntax parsed = inner.get();
        depth--;
        return parsed;
    }

    /** Reads a closing bracket, and returns where it ends. */
    private int close(Token opening, String bracket) {
        if (peek().type() == Token.Type.END) {
            throw new FormulaException(opening.start(), opening.end(), "this " + opening.text() + " is never closed");
        }
        if (!accept(bracket)) {
            throw unexpected("an operator or " + bracket);
        }
        return tokens.get(next - 1).end();
    }

    private FormulaException unexpected(String wanted) {
        Token found = peek();
        Token before = tokens.get(Math.max(0, next - 1));
        if (found.type() == Token.Type.END) {
            return new FormulaException(before.start(), before.end(), wanted + " must follow " + written(before));
        }
        String advice = "";
        if (found.is(",") && before.type() == Token.Type.NUMBER) {
            advice = "; write a number with a decimal point";
        } else if (found.type() == Token.Type.NAME && before.type() == Token.Type.NAME) {
            advice = "; write a name that has spaces in backticks";
        } else if (found.is("=") && !wanted.equals("a value")) {
            advice = "; write == to compare two values";
        } else if (found.is("not") && wanted.equals("a value")) {
            advice = "; put it in brackets";
        }
        String reason = found.type() == Token.Type.MISTAKE
                ? found.text()
                : "expected " + wanted + ", not " + written(found) + advice;
        return new FormulaException(found.start(), found.end(), reason);
    }

    private String written(Token token) {
        return Names.quoted(text.substring(token.start(), token.end()));
    }

    private boolean accept(String word) {
        boolean found = peek().is(word);
        next += found ? 1 : 0;
        return found;
    }

    private Token peek() {
        return tokens.get(next);
    }
}
