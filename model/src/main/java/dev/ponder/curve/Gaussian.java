package dev.ponder.curve;

import dev.ponder.program.CurveType;
import java.util.List;

/** A bell that peaks at {@code mean}. */
public record Gaussian(double mean, double sigma) implements Shape {

    @Override
    public CurveType type() {
        return CurveType.GAUSSIAN;
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(new Parameter("mean", mean), new Parameter("sigma", sigma));
    }

    @Override
    public Gaussian withParameters(double... values) {
        return new Gaussian(values[0], values[1]);
    }

    @Override
    public List<String> mistakes() {
        return sigma > 0 ? List.of() : List.of("sigma must be above 0");
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.gaussian(this);
    }
}
