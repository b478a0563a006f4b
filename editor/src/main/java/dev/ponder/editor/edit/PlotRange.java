package dev.ponder.editor.edit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Measure;
import dev.ponder.situation.Value;
import dev.ponder.text.Rounding;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The range of input values that a curve is plotted over. It is always finite and never empty. */
public record PlotRange(double min, double max, String unit) {
    public static final PlotRange UNIT = new PlotRange(0, 1, "");

    private static final double MAX_MAGNITUDE = 1e300;
    private static final double MIN_RELATIVE_LENGTH = 1e-9;

    public PlotRange {
        double lowest = limited(Math.min(min, max));
        double highest = limited(Math.max(min, max));
        min = lowest;
        max = Math.max(
                highest,
                lowest
                        + (lowest == highest
                                ? Math.max(1, Math.abs(lowest))
                                : Math.max(1 / MAX_MAGNITUDE, MIN_RELATIVE_LENGTH * Math.abs(lowest))));
    }

    /** Returns the values that an input expression can take while its inputs stay within their ranges. */
    public static PlotRange of(InputExpression expression, Catalog catalog) {
        Input input = catalog.input(expression.input());
        if (input == null || !input.type().hasRange()) {
            return new PlotRange(0, 1, "");
        }
        Measure measure = expression.measure();
        String unit = measure == Measure.ANGLE ? "°" : input.unit();
        if (expression.period() != null) {
            return new PlotRange(0, expression.period(), unit);
        }
        if (measure == Measure.ANGLE) {
            return new PlotRange(0, 180, unit);
        }
        if (measure != Measure.LENGTH && measure != Measure.DISTANCE) {
            return new PlotRange(input.min(), input.max(), unit);
        }
        Input other = expression.to() instanceof Value.Word word ? catalog.input(word.text()) : null;
        double farthest = 0;
        for (int i = 0; i < input.width(); i++) {
            double fixed = expression.to() instanceof Value.Vector point
                            && i < point.components().size()
                    ? point.components().get(i)
                    : 0;
            farthest = Math.hypot(
                    farthest,
                    Math.max(
                            input.max() - (other == null ? fixed : other.min()),
                            (other == null ? fixed : other.max()) - input.min()));
        }
        double step = roundStep(limited(farthest) / 20);
        return new PlotRange(0, Rounding.significant(Math.ceil(farthest / step) * step, 6), unit);
    }

    /** Returns the 1, 2 or 5 times a power of ten that is nearest below a length. */
    public static double roundStep(double length) {
        double safe = Math.max(length, 1e-305) * (1 + MIN_RELATIVE_LENGTH);
        double power = Math.pow(10, Math.floor(Math.log10(safe)));
        return power * (safe >= 5 * power ? 5 : safe >= 2 * power ? 2 : 1);
    }

    public static double snap(double value, double step) {
        double snapped = Math.rint(value / step) * step;
        return Double.isFinite(snapped) ? Rounding.significant(snapped, 13) + 0.0 : value;
    }

    public double length() {
        return max - min;
    }

    /** Returns the value that lies this share of the way along. */
    public double at(double share) {
        return min + share * length();
    }

    public double clamp(double value) {
        return Math.max(min, Math.min(max, value));
    }

    public double shareOf(double value) {
        return (value - min) / length();
    }

    /** Returns the step to which dragged values are rounded. */
    public double step() {
        return roundStep(length() / 100);
    }

    public double snap(double value) {
        return snap(value, step());
    }

    /** Returns the multiples of a step that lie within the range, for the ticks of an axis. */
    public DoubleStream ticks(double step) {
        double first = Math.ceil(min / step - 1e-9);
        return IntStream.range(0, 100)
                .mapToDouble(i -> snap((first + i) * step, step))
                .takeWhile(value -> value <= max + step * 1e-6);
    }

    public PlotRange including(double value) {
        double margin = 0.04 * Math.max(Math.abs(limited(value) - min), Math.abs(limited(value) - max));
        return value < min
                ? new PlotRange(value - margin, max, unit)
                : value > max ? new PlotRange(min, value + margin, unit) : this;
    }

    public PlotRange zoomed(double around, double factor) {
        return new PlotRange(around - (around - min) * factor, around + (max - around) * factor, unit);
    }

    /** Returns a value with its unit, for reading. */
    public String show(double value) {
        return withUnit(Double.isInfinite(value) ? (value > 0 ? "∞" : "-∞") : Rounding.brief(value));
    }

    public String withUnit(String number) {
        return number + (unit.isEmpty() || unit.equals("°") ? "" : " ") + unit;
    }

    private static double limited(double value) {
        return Double.isNaN(value) ? 0 : Math.max(-MAX_MAGNITUDE, Math.min(MAX_MAGNITUDE, value));
    }
}
