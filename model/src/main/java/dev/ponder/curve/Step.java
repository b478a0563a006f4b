package dev.ponder.curve;

import java.util.List;

/** Off below {@code threshold} and on from there. */
public record Step(double threshold) implements Shape {
    @Override
    public double at(double x) {
        return height(x, threshold);
    }

    static double height(double x, double threshold) {
        return x >= threshold - Slack.of(threshold) ? 1 : 0;
    }

    @Override
    public ShapeType type() {
        return ShapeType.STEP;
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
