package dev.ponder.formula;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Works out a formula by walking its syntax tree over a situation, as docs/formulas.md describes. It shares nothing with the
 * compiler or the engine. A value is a Double, a Boolean, an option's key, a double[], or null if it is unknown.
 */
record TreeEvaluator(Catalog catalog, Situation situation, TargetState target, TargetState goalTarget) {
    Object input(Input input) {
        if (input.isDerived()) {
            Object value = of(Formula.parse(input.formula()).root());
            return value instanceof Boolean && input.type() == InputType.NUMBER ? (Object) number(value) : value;
        }
        State state = input.belongsToTarget() ? target.state() : situation.state();
        Value value = input.interpret(
                        input.isTargetKind() ? new Value.Word(target.kind()) : state.get(input.stateName()))
                .value();
        if (value instanceof Value.Vector vector) {
            return vector.components().stream()
                    .mapToDouble(component -> component)
                    .toArray();
        }
        if (value instanceof Value.Scalar scalar) {
            return scalar.number();
        }
        return value instanceof Value.Flag flag
                ? (Object) flag.on()
                : value instanceof Value.Word ? Names.key(value.text()) : null;
    }

    private Object of(Syntax part) {
        Object value = raw(part);
        boolean unknown = value instanceof double[] vector
                ? DoubleStream.of(vector).anyMatch(Double::isNaN)
                : value instanceof Double number && number.isNaN();
        return unknown ? null : value;
    }

    private Object raw(Syntax part) {
        List<Syntax> parts = part.parts();
        if (part instanceof Syntax.Literal literal) {
            return literal.isBoolean() ? (Object) (literal.value() == 1) : (Object) literal.value();
        }
        if (part instanceof Syntax.Option option) {
            return Names.key(option.name());
        }
        if (part instanceof Syntax.Name name) {
            return name.name().startsWith("goalTarget.")
                    ? on(goalTarget).input(catalog.input(name.name().replaceFirst("goalTarget", "target")))
                    : input(catalog.input(name.name()));
        }
        if (part instanceof Syntax.Vector) {
            return parts.stream()
                    .mapToDouble(component -> number(of(component)))
                    .toArray();
        }
        if (part instanceof Syntax.Call call) {
            return call.function().isAggregate()
                    ? aggregate(call)
                    : call(call.function(), parts.stream().map(this::of).toArray());
        }
        Object total = of(parts.get(0));
        if (part instanceof Syntax.Prefix prefix) {
            return total == null
                    ? null
                    : prefix.operator().equals("not") ? (Object) !(Boolean) total : apply("*", -1.0, total);
        }
        for (int i = 1; i < parts.size(); i++) {
            total = apply(((Syntax.Chain) part).operators().get(i - 1), total, of(parts.get(i)));
        }
        return total;
    }

    private TreeEvaluator on(TargetState other) {
        return new TreeEvaluator(catalog, situation, other, goalTarget);
    }

    private double aggregate(Syntax.Call call) {
        String kind = ((Syntax.Option) call.parts().get(0)).name();
        DoubleStream values = situation.targets().stream()
                .filter(each -> kind.equals("*") || Names.same(kind, each.kind()))
                .mapToDouble(each -> call.parts().size() == 1
                        ? 1
                        : number(on(each).of(call.parts().get(1))))
                .filter(value -> !Double.isNaN(value));
        return switch (call.function()) {
            case LEAST -> values.min().orElse(Double.POSITIVE_INFINITY);
            case MOST -> values.max().orElse(Double.NEGATIVE_INFINITY);
            default -> values.reduce(0, Double::sum);
        };
    }

    private static Object apply(String operator, Object left, Object right) {
        if (operator.equals("and") || operator.equals("or")) {
            Boolean decisive = operator.equals("or");
            return decisive.equals(left) || decisive.equals(right) ? decisive : left == null ? null : right;
        }
        if (left == null || right == null) {
            return null;
        }
        if (operator.equals("==") || operator.equals("!=")) {
            return areEqual(left, right) == operator.equals("==");
        }
        if (left instanceof double[] || right instanceof double[]) {
            return IntStream.range(0, ((double[]) (left instanceof double[] ? left : right)).length)
                    .mapToDouble(i -> number(apply(operator, component(left, i), component(right, i))))
                    .toArray();
        }
        double x = number(left);
        double y = number(right);
        return switch (operator) {
            case "+" -> x + y;
            case "-" -> x - y;
            case "*" -> x * y;
            case "/" -> x / y;
            case "%" -> remainder(x, y);
            case "^" -> Math.pow(x, y);
            case "<" -> x < y && !areEqual(x, y);
            case "<=" -> x < y || areEqual(x, y);
            case ">" -> x > y && !areEqual(x, y);
            default -> x > y || areEqual(x, y);
        };
    }

    private static double remainder(double x, double y) {
        double rest = x % y;
        return rest == 0 || (rest > 0) == (y > 0)
                ? rest
                : Double.isFinite(y) && rest + y == y ? Math.copySign(0, y) : rest + y;
    }

    private static Object call(FormulaFunction function, Object[] arguments) {
        if (function == FormulaFunction.KNOWN) {
            return arguments[0] != null;
        }
        if (function == FormulaFunction.IF) {
            return arguments[0] == null ? null : arguments[(Boolean) arguments[0] ? 1 : 2];
        }
        if (Arrays.asList(arguments).contains(null)) {
            return null;
        }
        if (arguments[0] instanceof double[] vector) {
            return switch (function) {
                case LENGTH -> length(vector);
                case DISTANCE -> length((double[]) apply("-", vector, arguments[1]));
                case ANGLE -> angle(vector, (double[]) arguments[1]);
                default -> vector["xyz".indexOf(function.word())];
            };
        }
        double[] x = Stream.of(arguments).mapToDouble(TreeEvaluator::number).toArray();
        return switch (function) {
            case MIN -> DoubleStream.of(x).min().orElseThrow();
            case MAX -> DoubleStream.of(x).max().orElseThrow();
            case CLAMP -> Math.min(Math.max(x[0], x[1]), x[2]);
            case ABS -> Math.abs(x[0]);
            case SQRT -> Math.sqrt(x[0]);
            case EXP -> Math.exp(x[0]);
            case LN -> Math.log(x[0]);
            case SIN -> Math.sin(x[0]);
            case COS -> Math.cos(x[0]);
            case FLOOR -> Math.floor(x[0]);
            case CEIL -> Math.ceil(x[0]);
            default ->
                Double.isInfinite(x[0])
                        ? x[0]
                        : Math.copySign(
                                new BigDecimal(x[0])
                                        .setScale(0, RoundingMode.HALF_UP)
                                        .doubleValue(),
                                x[0]);
        };
    }

    private static double length(double[] vector) {
        return DoubleStream.of(vector).anyMatch(Double::isNaN)
                ? Double.NaN
                : DoubleStream.of(vector).reduce(0, Math::hypot);
    }

    private static double angle(double[] one, double[] other) {
        if (length(one) == 0 || length(other) == 0) {
            return 0;
        }
        Object u = apply("/", one, length(one));
        Object v = apply("/", other, length(other));
        return Math.toDegrees(2 * Math.atan2(length((double[]) apply("-", u, v)), length((double[]) apply("+", u, v))));
    }

    private static boolean areEqual(Object left, Object right) {
        if (left instanceof String) {
            return left.equals(right);
        }
        if (left instanceof double[] vector) {
            return IntStream.range(0, vector.length).allMatch(i -> areEqual(vector[i], component(right, i)));
        }
        double x = number(left);
        double y = number(right);
        return x == y || (Double.isFinite(x) && Double.isFinite(y) && Math.abs(x - y) <= 1e-9 + 1e-7 * Math.abs(y));
    }

    private static Object component(Object value, int axis) {
        return value instanceof double[] vector ? (Object) vector[axis] : value;
    }

    private static double number(Object value) {
        return value == null ? Double.NaN : value instanceof Boolean flag ? (flag ? 1 : 0) : (Double) value;
    }
}
