package dev.ponder.editor.exchange.export;

import static java.util.Objects.requireNonNull;

import dev.ponder.program.Expression;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Spells compiled expressions, as calls to functions that every language's fixed code has. */
record ExpressionCode(Dialect dialect, List<ExportModel.Field> fields) {

    String of(Expression expression) {
        return switch (expression.op()) {
            case CONSTANT -> constant(expression.constant());
            case INPUT, PREDICATE ->
                dialect.read(fields.get(requireNonNull(expression.input()).index()));
            case X -> call("xOf", expression);
            case Y -> call("yOf", expression);
            case Z -> call("zOf", expression);
            case LENGTH -> call("length", expression);
            case DISTANCE -> call("distance", expression);
            case ANGLE -> call("angle", expression);
            case SUBTRACT -> call("minus", expression);
            case MODULO -> call("wrapped", expression);
            case SAME -> throw new IllegalArgumentException("only conditions compare vectors");
        };
    }

    private String call(String function, Expression expression) {
        return dialect.call(
                function, Stream.of(expression.operands()).map(this::of).toArray(String[]::new));
    }

    /** The fixed code's measures take vectors of three. */
    private String constant(double[] components) {
        return components.length == 1
                ? dialect.number(components[0])
                : dialect.vector(
                        DoubleStream.of(Arrays.copyOf(components, 3)).boxed().toList());
    }
}
