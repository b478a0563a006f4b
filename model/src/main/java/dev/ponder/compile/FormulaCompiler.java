package dev.ponder.compile;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.FormulaType;
import dev.ponder.design.InputReference;
import dev.ponder.design.TypedFormula;
import dev.ponder.formula.FormulaFunction;
import dev.ponder.formula.Syntax;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the parts of one checked formula into expressions. */
final class FormulaCompiler {
    private static final Map<String, Op> OPERATORS = Map.of(
            "<",
            Op.BELOW,
            "<=",
            Op.AT_MOST,
            ">=",
            Op.AT_LEAST,
            ">",
            Op.ABOVE,
            "^",
            Op.POWER,
            "*",
            Op.MULTIPLY,
            "/",
            Op.DIVIDE,
            "%",
            Op.MODULO);

    private final ExpressionCompiler expressions;
    private final TypedFormula formula;

    FormulaCompiler(ExpressionCompiler expressions, TypedFormula formula) {
        this.expressions = expressions;
        this.formula = formula;
    }

    /** A choice becomes a position among its {@link #options}. */
    Expression compile(Syntax part) {
        if (formula.type(part) == FormulaType.CHOICE) {
            return choice(part, options(List.of(part)));
        }
        if (part instanceof Syntax.Literal literal) {
            return expressions.constant(literal.value());
        }
        if (part instanceof Syntax.Name name) {
            return read(name);
        }
        if (part instanceof Syntax.Prefix prefix) {
            Expression operand = compile(prefix.parts().get(0));
            return prefix.operator().equals("not") ? expressions.apply(Op.NOT, operand) : negate(operand);
        }
        if (part instanceof Syntax.Vector) {
            Expression[] components = compileAll(part.parts());
            return Stream.of(components).allMatch(component -> component.op() == Op.CONSTANT)
                    ? expressions.constant(Stream.of(components)
                            .mapToDouble(component -> component.constant()[0])
                            .toArray())
                    : expressions.apply(Op.VECTOR, components);
        }
        if (part instanceof Syntax.Call call) {
            return call.function().isAggregate() ? aggregate(call) : call(call);
        }
        return part instanceof Syntax.Chain chain
                ? chain(chain)
                : compile(part.parts().get(0));
    }

    /** Returns all the options that some choices can come to, each once. */
    List<String> options(List<Syntax> choices) {
        Set<String> seen = new HashSet<>();
        return choices.stream()
                .flatMap(choice -> TypedFormula.outcomes(choice).stream())
                .sorted(Comparator.comparing(outcome -> outcome instanceof Syntax.Option))
                .flatMap(outcome -> outcome instanceof Syntax.Name name
                        ? formula.reference(name).input().options().stream()
                        : Stream.of(((Syntax.Option) outcome).name()))
                .filter(option -> seen.add(Names.key(option)))
                .toList();
    }

    private Expression read(Syntax.Name name) {
        InputReference reference = formula.reference(name);
        Expression value = expressions.read(reference.input().name());
        return reference.ofGoalTarget() ? expressions.apply(Op.GOAL_TARGET, value) : value;
    }

    Expression choice(Syntax part, List<String> options) {
        List<Syntax> parts = part.parts();
        if (part instanceof Syntax.Option option) {
            return expressions.constant(Names.indexOf(options, option.name()));
        }
        if (part instanceof Syntax.Name name) {
            double[] positions = formula.reference(name).input().options().stream()
                    .mapToDouble(option -> Names.indexOf(options, option))
                    .toArray();
            boolean same = IntStream.range(0, positions.length).allMatch(i -> positions[i] == i);
            return same ? read(name) : expressions.lookup(read(name), positions);
        }
        return part instanceof Syntax.Call
                ? expressions.apply(
                        Op.IF, compile(parts.get(0)), choice(parts.get(1), options), choice(parts.get(2), options))
                : choice(parts.get(0), options);
    }

    private Expression chain(Syntax.Chain chain) {
        String operator = chain.operators().get(0);
        return switch (operator) {
            case "and", "or" -> {
                // The order makes no difference to the result, so the game is asked last.
                Expression[] operands = compileAll(chain.parts());
                Arrays.sort(operands, Comparator.comparing(Expression::readsPredicate));
                yield expressions.apply(operator.equals("and") ? Op.AND : Op.OR, operands);
            }
            case "==", "!=" -> equality(chain.parts(), operator.equals("=="));
            case "+", "-" -> sum(chain);
            default -> fold(chain);
        };
    }

    private Expression equality(List<Syntax> sides, boolean equal) {
        FormulaType type = formula.type(sides.get(0));
        if (type.isVector()) {
            Expression same = expressions.apply(Op.SAME, compileAll(sides));
            return equal ? same : expressions.apply(Op.NOT, same);
        }
        Expression[] operands = type == FormulaType.CHOICE
                ? sides.stream().map(side -> choice(side, options(sides))).toArray(Expression[]::new)
                : compileAll(sides);
        return expressions.apply(equal ? Op.EQUAL : Op.UNEQUAL, operands);
    }

    private Expression sum(Syntax.Chain chain) {
        Expression[] terms = compileAll(chain.parts());
        if (chain.operators().equals(List.of("-"))) {
            return expressions.apply(Op.SUBTRACT, terms);
        }
        for (int i = 1; i < terms.length; i++) {
            terms[i] = chain.operators().get(i - 1).equals("-") ? negate(terms[i]) : terms[i];
        }
        return expressions.apply(Op.ADD, terms);
    }

    /** Makes one op of each run of an operator, from left to right. */
    private Expression fold(Syntax.Chain chain) {
        List<String> operators = chain.operators();
        List<Expression> run = new ArrayList<>(List.of(compile(chain.parts().get(0))));
        for (int i = 0; i < operators.size(); i++) {
            run.add(compile(chain.parts().get(i + 1)));
            if (i + 1 == operators.size() || !operators.get(i + 1).equals(operators.get(i))) {
                Expression joined =
                        componentwise(requireNonNull(OPERATORS.get(operators.get(i))), run.toArray(Expression[]::new));
                run = new ArrayList<>(List.of(joined));
            }
        }
        return run.get(0);
    }

    private Expression call(Syntax.Call call) {
        Expression[] arguments = compileAll(call.parts());
        return switch (call.function()) {
            case CLAMP ->
                expressions.apply(Op.MIN, expressions.apply(Op.MAX, arguments[0], arguments[1]), arguments[2]);
            case IF -> componentwise(Op.IF, arguments);
            // A measure of a vector is unknown if any component is.
            case KNOWN ->
                expressions.apply(
                        Op.KNOWN, arguments[0].width() > 1 ? expressions.apply(Op.X, arguments) : arguments[0]);
            default -> expressions.apply(Op.valueOf(call.function().name()), arguments);
        };
    }

    /** A count is the sum of its test, which is 1 or 0. */
    private Expression aggregate(Syntax.Call call) {
        Op op = call.function() == FormulaFunction.COUNT
                ? Op.SUM
                : Op.valueOf(call.function().name());
        Expression each = call.parts().size() > 1 ? compile(call.parts().get(1)) : expressions.constant(1);
        return expressions.aggregate(op, ((Syntax.Option) call.parts().get(0)).name(), each);
    }

    /** A number beside a vector is read for each component, so it is cached. Nested, it would take exponential time. */
    private Expression componentwise(Op op, Expression[] operands) {
        boolean ofVectors = Stream.of(operands).anyMatch(operand -> operand.width() > 1);
        return expressions.apply(
                op,
                Stream.of(operands)
                        .map(operand -> ofVectors && operand.width() == 1 ? expressions.cached(operand) : operand)
                        .toArray(Expression[]::new));
    }

    private Expression negate(Expression value) {
        return value.op() == Op.CONSTANT
                ? expressions.constant(
                        Arrays.stream(value.constant()).map(number -> -number).toArray())
                : expressions.apply(Op.NEGATE, value);
    }

    private Expression[] compileAll(List<Syntax> parts) {
        return parts.stream().map(this::compile).toArray(Expression[]::new);
    }
}
