package dev.ponder.curve;

import dev.ponder.program.CurveType;
import java.util.List;

/** Off below {@code threshold} and on from there. */
public record Step(double threshold) implements Shape {

    @Override
    public CurveType type() {
        return CurveType.STEP;
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(new Parameter("threshold", threshold));
    }

    @Override
    public Step withParameters(double... values) {
        return new Step(values[0]);
    }

    @Override
    public List<String> mistakes() {
        return List.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.step(this);
    }
}
