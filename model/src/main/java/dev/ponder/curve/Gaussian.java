package dev.ponder.curve;

import java.util.List;

/** A bell that peaks at {@code mean}. */
public record Gaussian(double mean, double sigma) implements Shape {
    @Override
    public double at(double x) {
        return height(x, mean, sigma);
    }

    static double height(double x, double mean, double sigma) {
        double sigmas = (x - mean) / sigma;
        return Math.exp(-0.5 * sigmas * sigmas);
    }

    @Override
    public ShapeType type() {
        return ShapeType.GAUSSIAN;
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
