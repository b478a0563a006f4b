package dev.ponder.editor.exchange.export;

import static java.util.Objects.requireNonNull;

import dev.ponder.curve.Parametric;
import dev.ponder.program.CompiledCurve;
import dev.ponder.program.Expression;
import dev.ponder.program.Term;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Writes a consideration as one expression: its input through its response curve, as calls to the templates' functions. */
record ConsiderationCode(Dialect dialect, List<ExportModel.Field> fields) {

    String of(Term.Leaf consideration) {
        CompiledCurve curve = consideration.curve();
        String shape = shape(curve, of(consideration.value()));
        return curve.low() == 0 && curve.high() == 1
                ? shape
                : dialect.call("stretched", shape, dialect.number(curve.low()), dialect.number(curve.high()));
    }

    /** A formula's function has the name of its curve type, and takes the parameters in their order. */
    private String shape(CompiledCurve curve, String x) {
        List<Double> all = DoubleStream.of(curve.parameters()).boxed().toList();
        String function = curve.type().word();
        int size = all.size();
        return switch (curve.type()) {
            case TABLE -> dialect.call("lookUp", x, dialect.list(all));
            case POINTS ->
                dialect.call(function, x, dialect.list(all.subList(1, size)), Boolean.toString(all.get(0) != 0));
            case IAUS ->
                dialect.call(
                        function,
                        x,
                        dialect.constant(
                                "Form",
                                Parametric.Form.values()[all.get(size - 1).intValue()]),
                        dialect.numbers(all.subList(0, size - 1)));
            default -> dialect.call(function, x, dialect.numbers(all));
        };
    }

    private String of(Expression expression) {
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
            default -> throw new IllegalArgumentException("a formula cannot be exported");
        };
    }

    private String call(String function, Expression expression) {
        return dialect.call(
                function, Stream.of(expression.operands()).map(this::of).toArray(String[]::new));
    }

    /** The templates' measures take vectors of three components. */
    private String constant(double[] components) {
        return components.length == 1
                ? dialect.number(components[0])
                : dialect.vector(
                        DoubleStream.of(Arrays.copyOf(components, 3)).boxed().toList());
    }
}
