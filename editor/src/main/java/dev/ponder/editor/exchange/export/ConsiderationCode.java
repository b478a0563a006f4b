package dev.ponder.editor.exchange.export;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Points;
import java.util.Arrays;
import java.util.List;

/** One consideration as an expression, made of calls to functions that every language's fixed code has. */
final class ConsiderationCode {
    private final Dialect dialect;
    private final Curve curve;
    private final String value;

    ConsiderationCode(Dialect dialect, Curve curve, String value) {
        this.dialect = dialect;
        this.curve = curve;
        this.value = value;
    }

    String code() {
        String shape = shape();
        return curve.low() == 0 && curve.high() == 1
                ? shape
                : dialect.call("stretched", shape, dialect.number(curve.low()), dialect.number(curve.high()));
    }

    /** Each formula is a function that is named as its type is. */
    private String shape() {
        if (curve.shape() instanceof Parametric shape) {
            String numbers = dialect.numbers(shape.values());
            return shape.form() == null
                    ? dialect.call(shape.type().word(), value, numbers)
                    : dialect.call(shape.type().word(), value, dialect.constant("Form", shape.form()), numbers);
        }
        List<Double> numbers = Arrays.stream(curve.shape().numbers()).boxed().toList();
        return curve.shape() instanceof Points line
                ? dialect.call(
                        "points",
                        value,
                        dialect.list(numbers.subList(1, numbers.size())),
                        Boolean.toString(line.smooth()))
                : dialect.call("lookUp", value, dialect.list(numbers));
    }
}
