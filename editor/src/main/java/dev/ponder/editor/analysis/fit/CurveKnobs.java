package dev.ponder.editor.analysis.fit;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Decay;
import dev.ponder.curve.Gaussian;
import dev.ponder.curve.Iaus;
import dev.ponder.curve.Linear;
import dev.ponder.curve.Logistic;
import dev.ponder.curve.Points;
import dev.ponder.curve.Power;
import dev.ponder.curve.Shape;
import dev.ponder.curve.Step;
import dev.ponder.curve.Table;
import dev.ponder.design.Place;
import dev.ponder.editor.edit.Axis;
import dev.ponder.editor.edit.Handles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The numbers of one curve as knobs, each on the scale that suits its meaning. */
final class CurveKnobs implements Shape.Visitor<List<CurveKnobs.Part>> {
    /** A knob, and how its value goes into the curve. */
    record Part(Knob knob, BiFunction<Curve, Double, Curve> setter) {}

    private static final double REACH = 3;
    private static final Axis IAUS_SHIFT = new Axis(-1, 1, "");

    private final Place place;
    private final Curve curve;
    private final Axis axis;

    private CurveKnobs(Place place, Curve curve, Axis axis) {
        this.place = place;
        this.curve = curve;
        this.axis = axis;
    }

    static List<Part> of(Place place, Curve curve, Axis axis) {
        return curve.shape().accept(new CurveKnobs(place, curve, axis));
    }

    @Override
    public List<Part> linear(Linear shape) {
        return parameters(position(shape.from()), position(shape.to()));
    }

    @Override
    public List<Part> power(Power shape) {
        return parameters(position(shape.from()), position(shape.to()), ratio(shape.exponent()));
    }

    @Override
    public List<Part> logistic(Logistic shape) {
        return parameters(position(shape.midpoint()), ratio(shape.steepness()));
    }

    /** A bell with its top at an end of the axis only rises or falls, and one with its top inside is a peak. Each stays so. */
    @Override
    public List<Part> gaussian(Gaussian shape) {
        double mean = shape.mean();
        Scale top = mean <= axis.min()
                ? new Scale.Position(mean, axis, axis.at(-1), axis.min())
                : mean >= axis.max()
                        ? new Scale.Position(mean, axis, axis.max(), axis.at(2))
                        : new Scale.Position(mean, axis, axis.min() + axis.step(), axis.max() - axis.step());
        return parameters(top, ratio(shape.sigma()));
    }

    @Override
    public List<Part> step(Step shape) {
        return parameters(position(shape.threshold()));
    }

    @Override
    public List<Part> decay(Decay shape) {
        return parameters(position(shape.from()), ratio(shape.halfLife()));
    }

    @Override
    public List<Part> points(Points shape) {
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
                    new Scale.Level(point.y()),
                    (it, y) -> withPoint(it, index, old -> new Points.Point(old.x(), y)),
                    "points",
                    "" + i,
                    "1"));
        }
        return withEnds(parts, false);
    }

    @Override
    public List<Part> table(Table shape) {
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < shape.entries().size(); i++) {
            int index = i;
            Table.Entry entry = shape.entries().get(i);
            parts.add(part(
                    entry.option(),
                    new Scale.Level(entry.score()),
                    (it, score) -> it.withShape(Handles.withScore((Table) it.shape(), index, score)),
                    "values",
                    entry.option()));
        }
        return withEnds(parts, false);
    }

    @Override
    public List<Part> iaus(Iaus shape) {
        return parameters(
                position(shape.from()),
                position(shape.to()),
                ratio(shape.slope()),
                ratio(shape.exponent()),
                shift(shape.xShift()),
                shift(shape.yShift()));
    }

    private List<Part> parameters(Scale... scales) {
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < scales.length; i++) {
            int index = i;
            String key = curve.shape().parameters().get(i).key();
            if (!(scales[i] instanceof Scale.Ratio && scales[i].start() == 0)) {
                parts.add(part(
                        key, scales[i], (it, value) -> it.withShape(it.shape().withParameter(index, value)), key));
            }
        }
        return withEnds(parts, true);
    }

    /** Points and tables give their scores outright, so their ends move only if the designer has set them. */
    private List<Part> withEnds(List<Part> parts, boolean always) {
        if (always || curve.low() != 0) {
            parts.add(part("low", new Scale.Level(curve.low()), Curve::withLow, "low"));
        }
        if (always || curve.high() != 1) {
            parts.add(part("high", new Scale.Level(curve.high()), Curve::withHigh, "high"));
        }
        return parts;
    }

    private Part part(String name, Scale scale, BiFunction<Curve, Double, Curve> setter, String... keys) {
        return new Part(
                new Knob(
                        place,
                        name,
                        Stream.concat(Stream.of("curve"), Stream.of(keys)).toList(),
                        scale),
                setter);
    }

    private Scale position(double start) {
        return new Scale.Position(start, axis, axis.at(-1), axis.at(2));
    }

    private static Scale ratio(double start) {
        return new Scale.Ratio(start, REACH);
    }

    private static Scale shift(double start) {
        return new Scale.Position(start, IAUS_SHIFT, -2, 2);
    }

    private static Curve withPoint(Curve curve, int index, UnaryOperator<Points.Point> move) {
        Points shape = (Points) curve.shape();
        List<Points.Point> points = new ArrayList<>(shape.points());
        points.set(index, move.apply(points.get(index)));
        return curve.withShape(shape.withPoints(points));
    }
}
