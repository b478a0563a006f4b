package dev.ponder.curve;

import dev.ponder.text.Keyword;
import java.util.List;

/** The six shapes of the Infinite Axis Utility System, as Curvature computes them. */
public record Iaus(Form form, double from, double to, double slope, double exponent, double xShift, double yShift)
        implements Shape {
    /** The file's {@code shape}. */
    public enum Form implements Keyword {
        LINEAR,
        POLYNOMIAL,
        LOGISTIC,
        LOGIT,
        NORMAL,
        SINE
    }

    @Override
    public double at(double x) {
        double u = Linear.progress(x, from, to) - xShift;
        double y = yShift
                + switch (form) {
                    case LINEAR -> slope * u;
                    case POLYNOMIAL -> slope * Math.pow(u, exponent);
                    case LOGISTIC -> slope / (1 + Math.exp(-10 * exponent * (u - 0.5)));
                    case LOGIT -> slope * Math.log(u / (1 - u)) / 5 + 0.5;
                    case NORMAL -> slope * Math.exp(-30 * exponent * (u - 0.5) * (u - 0.5));
                    case SINE -> 0.5 * slope * Math.sin(2 * Math.PI * u) + 0.5;
                };
        return Double.isFinite(y) ? y : 0;
    }

    @Override
    public ShapeType type() {
        return ShapeType.IAUS;
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(
                new Parameter("from", from),
                new Parameter("to", to),
                new Parameter("slope", slope, 1.0),
                new Parameter("exponent", exponent, 1.0),
                new Parameter("xShift", xShift, 0.0),
                new Parameter("yShift", yShift, 0.0));
    }

    @Override
    public Iaus withParameters(double... values) {
        return new Iaus(form, values[0], values[1], values[2], values[3], values[4], values[5]);
    }

    public Iaus withForm(Form form) {
        return new Iaus(form, from, to, slope, exponent, xShift, yShift);
    }

    @Override
    public List<String> mistakes() {
        return Linear.rangeMistakes(from, to);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.iaus(this);
    }
}
