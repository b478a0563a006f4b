package dev.ponder.editor.exchange.export;

import static dev.ponder.editor.exchange.export.Dialect.GOAL_TARGET;
import static dev.ponder.editor.exchange.export.Dialect.SELF;
import static dev.ponder.editor.exchange.export.Dialect.TARGET;

import dev.ponder.editor.exchange.export.ExportModel.CachedFormula;
import dev.ponder.editor.exchange.export.ExportModel.Field;
import dev.ponder.program.Expression;
import dev.ponder.program.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Writes the expressions of one function as arithmetic and calls to the templates' functions. Every vector has three
 * components. Nothing has side effects, so both branches of an {@code if} are worked out.
 */
final class ExpressionCode {
    /** Compilers limit how deep an expression nests, Lua's to about 200. A deeper part goes into a variable. */
    private static final int MAX_DEPTH = 32;

    private enum Precedence {
        SUM,
        PRODUCT,
        SIGN,
        OPERAND
    }

    private record Code(String text, Precedence precedence, int depth) {
        Code(String operand) {
            this(operand, Precedence.OPERAND, 0);
        }

        String bracketedIf(boolean needed) {
            return needed ? "(" + text + ")" : text;
        }
    }

    private final Dialect dialect;
    private final CachedFormulas formulas;
    private final String input;
    private final String goalTarget;
    private final List<String> variables = new ArrayList<>();

    /** Takes the name of the derived input whose formula it writes. */
    ExpressionCode(Dialect dialect, CachedFormulas formulas, String input) {
        this(dialect, formulas, input, GOAL_TARGET);
    }

    private ExpressionCode(Dialect dialect, CachedFormulas formulas, String input, String goalTarget) {
        this.dialect = dialect;
        this.formulas = formulas;
        this.input = input;
        this.goalTarget = goalTarget;
    }

    /** A consideration's value is too shallow to need a variable, and its target is the goal's. */
    static String ofConsideration(Dialect dialect, CachedFormulas formulas, Expression value) {
        return new ExpressionCode(dialect, formulas, "", TARGET).of(value);
    }

    String of(Expression value) {
        return code(value, TARGET).text();
    }

    /** Returns the declarations of the variables that the expressions written so far read. */
    String statements() {
        return String.join("", variables);
    }

    /** Takes the parameter that {@code target.*} reads. */
    private Code code(Expression value, String target) {
        Op op = value.op();
        return switch (op) {
            case CONSTANT -> constant(value.constant());
            case INPUT, PREDICATE -> read(formulas.field(value), target);
            case CACHED -> cached(value, target);
            case GOAL_TARGET -> code(value.operands()[0], goalTarget);
            case SUM, LEAST, MOST -> throw new IllegalArgumentException("an aggregate is always cached");
            case X -> call("xOf", operands(value, target));
            case Y -> call("yOf", operands(value, target));
            case Z -> call("zOf", operands(value, target));
            case LENGTH -> call("length", operands(value, target));
            case DISTANCE -> call("distance", operands(value, target));
            case ANGLE -> call("angle", operands(value, target));
            case SAME -> call("same", operands(value, target));
            case VECTOR -> vector(operands(value, target));
            case NEGATE -> negated(value, code(value.operands()[0], target));
            case ADD, SUBTRACT -> sum(value, target);
            case MULTIPLY, DIVIDE -> product(value, target);
            case MODULO -> fold("modulo", value, target);
            case POWER -> fold("raised", value, target);
            case MIN -> fold("smaller", value, target);
            case MAX -> fold("larger", value, target);
            case ABS, SQRT, EXP, LN, SIN, COS, FLOOR, CEIL -> call(dialect.math(op), operands(value, target));
            case ROUND -> call("nearest", operands(value, target));
            case BELOW -> fold("below", value, target);
            case AT_MOST -> fold("atMost", value, target);
            case EQUAL -> fold("equal", value, target);
            case UNEQUAL -> fold("unequal", value, target);
            case AT_LEAST -> fold("atLeast", value, target);
            case ABOVE -> fold("above", value, target);
            case NOT -> call("opposite", operands(value, target));
            case AND -> fold("both", value, target);
            case OR -> fold("either", value, target);
            case IF -> call(value.width() > 1 ? "chooseVector" : "choose", operands(value, target));
            case KNOWN -> call("known", operands(value, target));
            case LOOKUP ->
                call(
                        "lookUp",
                        code(value.operands()[0], target),
                        new Code(dialect.list(
                                DoubleStream.of(value.constant()).boxed().toList())));
        };
    }

    private Code[] operands(Expression value, String target) {
        Code[] operands = new Code[value.operands().length];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = code(value.operands()[i], target);
        }
        return operands;
    }

    private Code constant(double... components) {
        if (components.length > 1) {
            return vector(DoubleStream.of(components).mapToObj(this::constant).toArray(Code[]::new));
        }
        String number = dialect.real(components[0]);
        return new Code(number, number.startsWith("-") ? Precedence.SIGN : Precedence.OPERAND, 0);
    }

    private Code read(Field field, String target) {
        return new Code(dialect.read(field, field.input().belongsToTarget() ? target : SELF));
    }

    private Code cached(Expression value, String target) {
        CachedFormula formula = formulas.of(value, input);
        if (formula == null) {
            return code(value.operands()[0], target);
        }
        List<String> arguments = formula.parameters().stream()
                .map(parameter ->
                        parameter.equals(TARGET) ? target : parameter.equals(GOAL_TARGET) ? goalTarget : parameter)
                .toList();
        return new Code(dialect.invoke("formulas", formula.identifier(), arguments));
    }

    private Code vector(Code... components) {
        List<String> texts = Stream.concat(Stream.of(components), Stream.of(constant(0)))
                .limit(3)
                .map(Code::text)
                .toList();
        return nested(dialect.vector(texts), Precedence.OPERAND, components);
    }

    private Code negated(Expression value, Code operand) {
        return value.width() > 1
                ? call("times", operand, constant(-1))
                : nested(
                        "-" + operand.bracketedIf(operand.precedence() != Precedence.OPERAND),
                        Precedence.SIGN,
                        operand);
    }

    /** The engine adds the negated terms of a long difference. Subtracting them gives the same bits. */
    private Code sum(Expression value, String target) {
        Code total = code(value.operands()[0], target);
        for (int i = 1; i < value.operands().length; i++) {
            Expression term = value.operands()[i];
            boolean negated = value.op() == Op.ADD && term.op() == Op.NEGATE;
            boolean subtracts = negated || value.op() == Op.SUBTRACT;
            Code right = code(negated ? term.operands()[0] : term, target);
            total = value.width() > 1
                    ? call(subtracts ? "minus" : "plus", total, right)
                    : infix(total, subtracts ? "-" : "+", Precedence.SUM, right);
        }
        return total;
    }

    private Code product(Expression value, String target) {
        Code total = code(value.operands()[0], target);
        boolean isVector = value.operands()[0].width() > 1;
        for (int i = 1; i < value.operands().length; i++) {
            Expression factor = value.operands()[i];
            // MSVC refuses a constant division by zero. Multiplying by infinity gives the same.
            boolean byZero = value.op() == Op.DIVIDE && factor.op() == Op.CONSTANT && factor.constant()[0] == 0;
            boolean divides = value.op() == Op.DIVIDE && !byZero;
            Code right = byZero ? constant(1 / factor.constant()[0]) : code(factor, target);
            if (isVector) {
                total = call(divides ? "divided" : "times", total, right);
            } else {
                isVector = factor.width() > 1;
                total = isVector
                        ? call("times", right, total)
                        : infix(total, divides ? "/" : "*", Precedence.PRODUCT, right);
            }
        }
        // An infinite factor would make the third component, 0, unknown.
        return value.width() == 2 ? call("inPlane", total) : total;
    }

    private Code fold(String function, Expression value, String target) {
        return Stream.of(operands(value, target))
                .reduce((left, right) -> call(function, left, right))
                .orElseThrow();
    }

    private Code infix(Code left, String operator, Precedence precedence, Code right) {
        String text = left.bracketedIf(left.precedence().compareTo(precedence) < 0) + " " + operator + " "
                + right.bracketedIf(right.precedence().compareTo(precedence) <= 0);
        return nested(text, precedence, left, right);
    }

    private Code call(String function, Code... arguments) {
        return nested(
                dialect.call(function, Stream.of(arguments).map(Code::text).toArray(String[]::new)),
                Precedence.OPERAND,
                arguments);
    }

    private Code nested(String text, Precedence precedence, Code... parts) {
        int depth = 1 + Stream.of(parts).mapToInt(Code::depth).max().orElse(0);
        if (depth < MAX_DEPTH) {
            return new Code(text, precedence, depth);
        }
        String variable = "part" + (variables.size() + 1);
        variables.add(dialect.declare(variable, text));
        return new Code(variable);
    }
}
