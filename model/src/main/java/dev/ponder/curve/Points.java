package dev.ponder.curve;

import java.util.List;

/** A line through points, flat outside them. A smooth one is the cubic Hermite curve that never overshoots. */
public record Points(List<Point> points, boolean smooth) implements Shape {
    public record Point(double x, double y) {}

    public Points {
        points = List.copyOf(points);
    }

    @Override
    public double at(double x) {
        int left = 0;
        int right = points.size() - 1;
        if (x <= x(left)) {
            return y(left);
        }
        if (x >= x(right)) {
            return y(right);
        }
        while (right - left > 1) {
            int middle = (left + right) >>> 1;
            if (x(middle) <= x) {
                left = middle;
            } else {
                right = middle;
            }
        }
        double width = x(right) - x(left);
        double t = (x - x(left)) / width;
        double rise = y(right) - y(left);
        if (!smooth) {
            return y(left) + rise * t;
        }
        return y(left) + rise * t * t * (3 - 2 * t) + width * t * (1 - t) * (slope(left) * (1 - t) - slope(right) * t);
    }

    private double slope(int i) {
        if (i == 0 || i == points.size() - 1) {
            return 0;
        }
        double h0 = x(i) - x(i - 1);
        double h1 = x(i + 1) - x(i);
        double d0 = (y(i) - y(i - 1)) / h0;
        double d1 = (y(i + 1) - y(i)) / h1;
        if (Math.signum(d0) * Math.signum(d1) <= 0) {
            return 0;
        }
        double w0 = 2 * h1 + h0;
        double w1 = h1 + 2 * h0;
        return (w0 + w1) / (w0 / d0 + w1 / d1);
    }

    private double x(int i) {
        return points.get(i).x();
    }

    private double y(int i) {
        return points.get(i).y();
    }

    @Override
    public ShapeType type() {
        return ShapeType.POINTS;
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
