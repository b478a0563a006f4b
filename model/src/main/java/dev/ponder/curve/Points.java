package dev.ponder.curve;

import dev.ponder.program.CurveType;
import java.util.List;

/** A line through points, flat outside them. A smooth one is the cubic Hermite curve that never overshoots. */
public record Points(List<Point> points, boolean smooth) implements Shape {
    public record Point(double x, double y) {}

    static final Points EXAMPLE =
            new Points(List.of(new Point(0, 0.1), new Point(0.3, 0.9), new Point(0.65, 0.3), new Point(1, 0.7)), true);

    public Points {
        points = List.copyOf(points);
    }

    @Override
    public CurveType type() {
        return CurveType.POINTS;
    }

    @Override
    public double[] numbers() {
        double[] numbers = new double[1 + 2 * points.size()];
        numbers[0] = smooth ? 1 : 0;
        for (int i = 0; i < points.size(); i++) {
            numbers[2 * i + 1] = points.get(i).x();
            numbers[2 * i + 2] = points.get(i).y();
        }
        return numbers;
    }

    @Override
    public List<String> mistakes() {
        for (int i = 0; i < points.size(); i++) {
            if (i > 0 && points.get(i).x() <= points.get(i - 1).x()) {
                return List.of("the x of points must rise, but point " + (i + 1) + " is not right of point " + i);
            }
            if (!Curve.isScore(points.get(i).y())) {
                return List.of("the y of points must be within 0..1, but that of point " + (i + 1) + " is not");
            }
        }
        return points.isEmpty() ? List.of("points needs at least one point") : List.of();
    }
}
