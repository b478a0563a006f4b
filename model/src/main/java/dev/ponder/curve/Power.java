package dev.ponder.curve;

import dev.ponder.program.CurveType;
import java.util.List;

/** A ramp that sags (an exponent above 1) or bulges (below 1). */
public record Power(double from, double to, double exponent) implements Shape {

    @Override
    public CurveType type() {
        return CurveType.POWER;
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(new Parameter("from", from), new Parameter("to", to), new Parameter("exponent", exponent));
    }

    @Override
    public Power withParameters(double... values) {
        return new Power(values[0], values[1], values[2]);
    }

    @Override
    public List<String> mistakes() {
        return exponent > 0 ? Linear.rangeMistakes(from, to) : List.of("exponent must be above 0");
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.power(this);
    }
}
