package dev.ponder.editor.exchange.export;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Decay;
import dev.ponder.curve.Gaussian;
import dev.ponder.curve.Iaus;
import dev.ponder.curve.Linear;
import dev.ponder.curve.Logistic;
import dev.ponder.curve.Parameter;
import dev.ponder.curve.Points;
import dev.ponder.curve.Power;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Step;
import dev.ponder.curve.Table;
import java.util.List;
import java.util.stream.Stream;

/** One consideration as an expression, made of calls to functions that every language's fixed code has. */
final class Formula implements Shape.Visitor<String> {
    private final Dialect dialect;
    private final Curve curve;
    private final String value;

    Formula(Dialect dialect, Curve curve, String value) {
        this.dialect = dialect;
        this.curve = curve;
        this.value = value;
    }

    String code() {
        String shape = curve.shape().accept(this);
        return curve.low() == 0 && curve.high() == 1
                ? shape
                : dialect.call("stretched", shape, dialect.number(curve.low()), dialect.number(curve.high()));
    }

    @Override
    public String linear(Linear shape) {
        return call("linear", shape);
    }

    @Override
    public String power(Power shape) {
        return call("power", shape);
    }

    @Override
    public String logistic(Logistic shape) {
        return call("logistic", shape);
    }

    @Override
    public String gaussian(Gaussian shape) {
        return call("gaussian", shape);
    }

    @Override
    public String step(Step shape) {
        return call("step", shape);
    }

    @Override
    public String decay(Decay shape) {
        return call("decay", shape);
    }

    @Override
    public String points(Points shape) {
        List<Double> numbers = shape.points().stream()
                .flatMap(point -> Stream.of(point.x(), point.y()))
                .toList();
        return dialect.call("points", value, dialect.list(numbers), Boolean.toString(shape.smooth()));
    }

    @Override
    public String table(Table shape) {
        return dialect.call(
                "lookUp",
                value,
                dialect.list(shape.entries().stream().map(Table.Entry::score).toList()));
    }

    @Override
    public String iaus(Iaus shape) {
        return dialect.call("iaus", value, dialect.constant("Form", shape.form()), parameters(shape));
    }

    private String call(String function, Shape shape) {
        return dialect.call(function, value, parameters(shape));
    }

    private String parameters(Shape shape) {
        return dialect.numbers(shape.parameters().stream().map(Parameter::value).toList());
    }
}
