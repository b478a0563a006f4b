package dev.ponder.curve;

import dev.ponder.program.CurveType;
import java.util.List;

/** A line through points, flat outside them. A smooth one is the cubic Hermite curve that never overshoots. */
public record Points(List<Point> points, boolean smooth) implements Shape {
    public record Point(double x, double y) {}

    public Points {
        points = List.copyOf(points);
    }

    private double x(int i) {
        return points.get(i).x();
    }

    private double y(int i) {
        return points.get(i).y();
    }

    @Override
    public double[] numbers() {
        double[] numbers = new double[1 + 2 * points.size()];
        numbers[0] = smooth ? 1 : 0;
        for (int i = 0; i < points.size(); i++) {
            numbers[2 * i + 1] = x(i);
            numbers[2 * i + 2] = y(i);
        }
        return numbers;
    }

    @Override
    public CurveType type() {
        return CurveType.POINTS;
    }

    @Override
    public List<Parameter> parameters() {
        return List.of();
    }

    @Override
    public Points withParameters(double... values) {
        return this;
    }

    public Points withPoints(List<Point> points) {
        return new Points(points, smooth);
    }

    public Points withSmooth(boolean smooth) {
        return new Points(points, smooth);
    }

    @Override
    public List<String> mistakes() {
        if (points.isEmpty()) {
            return List.of("points needs at least one point");
        }
        for (int i = 0; i < points.size(); i++) {
            if (i > 0 && x(i) <= x(i - 1)) {
                return List.of("the x of points must rise, but point " + (i + 1) + " is not right of point " + i);
            }
            if (!Curve.isScore(y(i))) {
                return List.of("the y of points must be within 0..1, but that of point " + (i + 1) + " is not");
            }
        }
        return List.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.points(this);
    }
}
