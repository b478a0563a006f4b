package dev.ponder.curve;

import java.util.List;

/** The form of a curve, in its input's own units. */
public sealed interface Shape permits Linear, Power, Logistic, Gaussian, Step, Decay, Points, Table, Iaus {
    /** Returns s(x), before it is clamped and stretched. */
    double at(double x);

    ShapeType type();

    /** Returns the numbers that tune it, in the order in which they are saved. */
    List<Parameter> parameters();

    /** Returns this shape with other numbers, one for each of its {@link #parameters}. */
    Shape withParameters(double... values);

    /** Says what makes it unusable; empty if nothing does. */
    List<String> mistakes();

    <R> R accept(Visitor<R> visitor);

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
