package dev.ponder.curve;

import dev.ponder.program.CurveType;
import java.util.List;

/** A straight ramp from 0 at {@code from} to 1 at {@code to}. */
public record Linear(double from, double to) implements Shape {

    @Override
    public CurveType type() {
        return CurveType.LINEAR;
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(new Parameter("from", from), new Parameter("to", to));
    }

    @Override
    public Linear withParameters(double... values) {
        return new Linear(values[0], values[1]);
    }

    @Override
    public List<String> mistakes() {
        return rangeMistakes(from, to);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.linear(this);
    }

    static List<String> rangeMistakes(double from, double to) {
        return from == to ? List.of("from and to must differ") : List.of();
    }
}
