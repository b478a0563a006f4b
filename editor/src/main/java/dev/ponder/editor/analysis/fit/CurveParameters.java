package dev.ponder.editor.analysis.fit;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parameter;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Points;
import dev.ponder.curve.Table;
import dev.ponder.design.Place;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.PlotRange;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The numbers of one curve as knobs, each on the scale that suits its meaning. */
final class CurveParameters {
    /** A knob, and how its value goes into the curve. */
    record Part(FitParameter parameter, BiFunction<Curve, Double, Curve> setter) {}

    private static final double REACH = 3;
    private static final PlotRange SHIFT = new PlotRange(-1, 1, "");

    private final Place place;
    private final Curve curve;
    private final PlotRange axis;

    private CurveParameters(Place place, Curve curve, PlotRange axis) {
        this.place = place;
        this.curve = curve;
        this.axis = axis;
    }

    static List<Part> of(Place place, Curve curve, PlotRange axis) {
        CurveParameters parameters = new CurveParameters(place, curve, axis);
        if (curve.shape() instanceof Parametric shape) {
            return parameters.parameters(shape);
        }
        return curve.shape() instanceof Points line ? parameters.points(line) : parameters.table((Table) curve.shape());
    }

    private List<Part> parameters(Parametric shape) {
        boolean peaks = shape.parameters().stream().anyMatch(parameter -> parameter.role() == Parameter.Role.WIDTH);
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < shape.values().size(); i++) {
            int index = i;
            double start = shape.value(i);
            String key = shape.parameters().get(i).key();
            ParameterScale scale = switch (shape.parameters().get(i).role()) {
                case POSITION, END -> peaks ? peak(start) : position(start);
                case WIDTH, LENGTH, SLOPE, EXPONENT, FACTOR -> new ParameterScale.Ratio(start, REACH);
                case SHIFT -> new ParameterScale.Position(start, SHIFT, -2, 2);
            };
            if (!(scale instanceof ParameterScale.Ratio && start == 0)) {
                parts.add(part(
                        key,
                        scale,
                        (it, value) -> it.withShape(((Parametric) it.shape()).withValue(index, value)),
                        key));
            }
        }
        return withEnds(parts, true);
    }

    /** A bell with its top at an end of the axis only rises or falls, and one with its top inside is a peak. Each stays so. */
    private ParameterScale peak(double top) {
        if (top <= axis.min()) {
            return new ParameterScale.Position(top, axis, axis.at(-1), axis.min());
        }
        return top >= axis.max()
                ? new ParameterScale.Position(top, axis, axis.max(), axis.at(2))
                : new ParameterScale.Position(top, axis, axis.min() + axis.step(), axis.max() - axis.step());
    }

    private List<Part> points(Points shape) {
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < shape.points().size(); i++) {
            int index = i;
            Points.Point point = shape.points().get(i);
            parts.add(part(
                    "x of point " + (i + 1),
                    position(point.x()),
                    (it, x) -> withPoint(it, index, old -> new Points.Point(x, old.y())),
                    "points",
                    "" + i,
                    "0"));
            parts.add(part(
                    "y of point " + (i + 1),
                    new ParameterScale.Level(point.y()),
                    (it, y) -> withPoint(it, index, old -> new Points.Point(old.x(), y)),
                    "points",
                    "" + i,
                    "1"));
        }
        return withEnds(parts, false);
    }

    private List<Part> table(Table shape) {
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < shape.entries().size(); i++) {
            int index = i;
            Table.Entry entry = shape.entries().get(i);
            parts.add(part(
                    entry.option(),
                    new ParameterScale.Level(entry.score()),
                    (it, score) -> it.withShape(CurveHandles.withScore((Table) it.shape(), index, score)),
                    "values",
                    entry.option()));
        }
        return withEnds(parts, false);
    }

    /** Points and tables give their scores outright, so their ends move only if the designer has set them. */
    private List<Part> withEnds(List<Part> parts, boolean always) {
        if (always || curve.low() != 0) {
            parts.add(part("low", new ParameterScale.Level(curve.low()), Curve::withLow, "low"));
        }
        if (always || curve.high() != 1) {
            parts.add(part("high", new ParameterScale.Level(curve.high()), Curve::withHigh, "high"));
        }
        return parts;
    }

    private Part part(String name, ParameterScale scale, BiFunction<Curve, Double, Curve> setter, String... keys) {
        return new Part(
                new FitParameter(
                        place,
                        name,
                        Stream.concat(Stream.of("curve"), Stream.of(keys)).toList(),
                        scale),
                setter);
    }

    private ParameterScale position(double start) {
        return new ParameterScale.Position(start, axis, axis.at(-1), axis.at(2));
    }

    private static Curve withPoint(Curve curve, int index, UnaryOperator<Points.Point> move) {
        Points shape = (Points) curve.shape();
        Points.Point moved = move.apply(shape.points().get(index));
        return curve.withShape(CurveHandles.withPoint(shape, index, moved.x(), moved.y()));
    }
}
