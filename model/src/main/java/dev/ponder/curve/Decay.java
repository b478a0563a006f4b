package dev.ponder.curve;

import dev.ponder.program.CurveType;
import java.util.List;

/** Full up to {@code from}, then halved with every {@code halfLife}. */
public record Decay(double from, double halfLife) implements Shape {

    @Override
    public CurveType type() {
        return CurveType.DECAY;
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(new Parameter("from", from, 0.0), new Parameter("halfLife", halfLife));
    }

    @Override
    public Decay withParameters(double... values) {
        return new Decay(values[0], values[1]);
    }

    @Override
    public List<String> mistakes() {
        return halfLife > 0 ? List.of() : List.of("halfLife must be above 0");
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.decay(this);
    }
}
