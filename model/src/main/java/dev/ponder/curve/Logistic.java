package dev.ponder.curve;

import java.util.List;

/** An S through one half at {@code midpoint}; a negative steepness makes it fall. */
public record Logistic(double midpoint, double steepness) implements Shape {
    @Override
    public double at(double x) {
        return height(x, midpoint, steepness);
    }

    static double height(double x, double midpoint, double steepness) {
        return 1 / (1 + Math.exp(-steepness * (x - midpoint)));
    }

    @Override
    public ShapeType type() {
        return ShapeType.LOGISTIC;
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(new Parameter("midpoint", midpoint), new Parameter("steepness", steepness));
    }

    @Override
    public Logistic withParameters(double... values) {
        return new Logistic(values[0], values[1]);
    }

    @Override
    public List<String> mistakes() {
        return steepness == 0 ? List.of("steepness must not be 0") : List.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.logistic(this);
    }
}
