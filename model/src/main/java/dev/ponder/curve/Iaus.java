package dev.ponder.curve;

import dev.ponder.program.CurveType;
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
    public double[] numbers() {
        return new double[] {from, to, slope, exponent, xShift, yShift, form.ordinal()};
    }

    @Override
    public CurveType type() {
        return CurveType.IAUS;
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
