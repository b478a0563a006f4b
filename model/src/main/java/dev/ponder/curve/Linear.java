package dev.ponder.curve;

import java.util.List;

/** A straight ramp from 0 at {@code from} to 1 at {@code to}. */
public record Linear(double from, double to) implements Shape {
    @Override
    public double at(double x) {
        return progress(x, from, to);
    }

    @Override
    public ShapeType type() {
        return ShapeType.LINEAR;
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

    static double progress(double x, double from, double to) {
        return Curve.clamp((x - from) / (to - from));
    }

    static List<String> rangeMistakes(double from, double to) {
        return from == to ? List.of("from and to must differ") : List.of();
    }
}
