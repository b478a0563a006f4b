package dev.ponder.curve;

import dev.ponder.program.CurveType;
import java.util.List;

/** An S through one half at {@code midpoint}; a negative steepness makes it fall. */
public record Logistic(double midpoint, double steepness) implements Shape {

    @Override
    public CurveType type() {
        return CurveType.LOGISTIC;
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
