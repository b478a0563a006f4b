package dev.ponder.curve;

import dev.ponder.program.CompiledCurve;
import dev.ponder.program.CurveType;
import java.util.Arrays;
import java.util.List;

/** The form of a curve, in its input's own units. */
public sealed interface Shape permits Linear, Power, Logistic, Gaussian, Step, Decay, Points, Table, Iaus {
    /** Returns a shape of that type which suits values from 0 to 1. */
    static Shape example(CurveType type) {
        return switch (type) {
            case LINEAR -> new Linear(0, 1);
            case POWER -> new Power(0, 1, 2.5);
            case LOGISTIC -> new Logistic(0.5, 12);
            case GAUSSIAN -> new Gaussian(0.5, 0.15);
            case STEP -> new Step(0.5);
            case DECAY -> new Decay(0, 0.2);
            case POINTS ->
                new Points(
                        List.of(
                                new Points.Point(0, 0.1),
                                new Points.Point(0.3, 0.9),
                                new Points.Point(0.65, 0.3),
                                new Points.Point(1, 0.7)),
                        true);
            case TABLE -> new Table(List.of());
            case IAUS -> new Iaus(Iaus.Form.LOGIT, 0, 1, 1, 1, 0, 0);
        };
    }

    CurveType type();

    /** Returns the numbers that tune it, in the order in which they are saved. */
    List<Parameter> parameters();

    /** Returns this shape with other numbers, one for each of its {@link #parameters}. */
    Shape withParameters(double... values);

    /** Says what makes it unusable; empty if nothing does. */
    List<String> mistakes();

    <R> R accept(Visitor<R> visitor);

    /** Returns its {@link CompiledCurve#parameters}. */
    default double[] numbers() {
        List<Parameter> parameters = parameters();
        double[] numbers = new double[parameters.size()];
        Arrays.setAll(numbers, i -> parameters.get(i).value());
        return numbers;
    }

    default Shape withParameter(int index, double value) {
        double[] values = parameters().stream().mapToDouble(Parameter::value).toArray();
        values[index] = value;
        return withParameters(values);
    }

    /** Code that differs by shape, so that the compiler finds every place that a new shape must reach. */
    interface Visitor<R> {
        R linear(Linear shape);

        R power(Power shape);

        R logistic(Logistic shape);

        R gaussian(Gaussian shape);

        R step(Step shape);

        R decay(Decay shape);

        R points(Points shape);

        R table(Table shape);

        R iaus(Iaus shape);
    }
}
