package dev.ponder.editor.analysis.fit;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Parameter;
import dev.ponder.curve.Parametric;
import dev.ponder.curve.Points;
import dev.ponder.curve.Table;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.PlotRange;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tunable parameters of one response curve, each on the scale that suits its meaning. */
final class CurveParameters {
    /** A width, slope or exponent may grow or shrink by a factor of e to this power. */
    private static final double MAX_RATIO_STEPS = 3;

    private static final PlotRange SHIFT = new PlotRange(-1, 1, "");

    private final ParameterSite site;
    private final Curve original;
    private final PlotRange range;
    private final Map<FitParameter, BiFunction<Curve, Double, Curve>> setters = new LinkedHashMap<>();

    CurveParameters(ParameterSite site, Curve original, PlotRange range, boolean tunable) {
        this.site = site;
        this.original = original;
        this.range = range;
        if (!tunable) {
            return;
        }
        if (original.shape() instanceof Parametric shape) {
            IntStream.range(0, shape.values().size()).forEach(i -> addValue(shape, i));
        } else if (original.shape() instanceof Points shape) {
            IntStream.range(0, shape.points().size())
                    .forEach(i -> addPoint(shape.points().get(i), i));
        } else if (original.shape() instanceof Table shape) {
            IntStream.range(0, shape.entries().size())
                    .forEach(i -> addEntry(shape.entries().get(i), i));
        }
        // Points and tables give their scores directly, so their low and high are tuned only if the designer set them.
        if (original.shape() instanceof Parametric || original.low() != 0) {
            add("low", ParameterScale.score(original.low()), Curve::withLow, "low");
        }
        if (original.shape() instanceof Parametric || original.high() != 1) {
            add("high", ParameterScale.score(original.high()), Curve::withHigh, "high");
        }
    }

    Set<FitParameter> all() {
        return setters.keySet();
    }

    /** Returns the curve with the parameters' present values; the original object if none has moved. */
    Curve curve() {
        Curve curve = original;
        for (Map.Entry<FitParameter, BiFunction<Curve, Double, Curve>> setter : setters.entrySet()) {
            FitParameter parameter = setter.getKey();
            curve = parameter.hasMoved() ? setter.getValue().apply(curve, parameter.value()) : curve;
        }
        return curve;
    }

    private void addValue(Parametric shape, int i) {
        boolean isBell = shape.parameters().stream().anyMatch(parameter -> parameter.role() == Parameter.Role.WIDTH);
        double start = shape.value(i);
        String key = shape.parameters().get(i).key();
        ParameterScale scale = switch (shape.parameters().get(i).role()) {
            case POSITION, END -> isBell ? peak(start) : position(start);
            case WIDTH, LENGTH, SLOPE, EXPONENT, FACTOR ->
                start == 0 ? null : ParameterScale.ratio(start, MAX_RATIO_STEPS);
            case SHIFT -> ParameterScale.position(start, SHIFT, -2, 2);
        };
        if (scale != null) {
            add(key, scale, (curve, value) -> curve.withShape(((Parametric) curve.shape()).withValue(i, value)), key);
        }
    }

    private void addPoint(Points.Point point, int i) {
        String name = " of point " + (i + 1);
        add("x" + name, position(point.x()), (curve, x) -> withPoint(curve, i, x, null), "points", "" + i, "0");
        ParameterScale score = ParameterScale.score(point.y());
        add("y" + name, score, (curve, y) -> withPoint(curve, i, null, y), "points", "" + i, "1");
    }

    private void addEntry(Table.Entry entry, int i) {
        BiFunction<Curve, Double, Curve> setter =
                (curve, score) -> curve.withShape(CurveHandles.withScore((Table) curve.shape(), i, score));
        add(entry.option(), ParameterScale.score(entry.score()), setter, "values", entry.option());
    }

    private void add(String name, ParameterScale scale, BiFunction<Curve, Double, Curve> setter, String... keys) {
        List<String> path = Stream.concat(Stream.of("curve"), Stream.of(keys)).toList();
        setters.put(new FitParameter(site, name, path, scale), setter);
    }

    private ParameterScale position(double start) {
        return ParameterScale.position(start, range, range.at(-1), range.at(2));
    }

    /** A bell's peak stays below, inside or above the input's range, so that the curve keeps its direction. */
    private ParameterScale peak(double peak) {
        if (peak <= range.min()) {
            return ParameterScale.position(peak, range, range.at(-1), range.min());
        }
        return peak >= range.max()
                ? ParameterScale.position(peak, range, range.max(), range.at(2))
                : ParameterScale.position(peak, range, range.min() + range.step(), range.max() - range.step());
    }

    private static Curve withPoint(Curve curve, int i, @Nullable Double x, @Nullable Double y) {
        Points shape = (Points) curve.shape();
        Points.Point old = shape.points().get(i);
        return curve.withShape(CurveHandles.withPoint(shape, i, x == null ? old.x() : x, y == null ? old.y() : y));
    }
}
