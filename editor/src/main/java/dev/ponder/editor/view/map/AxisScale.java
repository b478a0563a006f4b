package dev.ponder.editor.view.map;

import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.text.Decimals;
import java.util.List;
import java.util.stream.IntStream;

/** Converts between an input's values and unscaled pixels along one axis. A choice's options get equal parts. */
record AxisScale(InputAxis axis, double start, double end) {
    record Tick(double pixel, String text) {}

    double length() {
        return Math.abs(end - start);
    }

    /** Returns the pixel for a value, clamped to the axis. An unknown value gives NaN. */
    double pixel(double value) {
        double share = axis.isDiscrete()
                ? (value + 0.5) / axis.options().size()
                : axis.range().shareOf(value);
        return start + Math.max(0, Math.min(1, share)) * (end - start);
    }

    /** Returns the value at a pixel, clamped to the range and rounded. */
    double value(double pixel) {
        double share = (pixel - start) / (end - start);
        PlotRange range = axis.range();
        double number = PlotRange.snap(range.at(share), PlotRange.roundStep(range.length() / 200));
        return clamp(axis.isDiscrete() ? Math.floor(share * axis.options().size()) : number);
    }

    double nudged(double value, int steps) {
        double from = Double.isNaN(value) ? value((start + end) / 2) : clamp(value);
        PlotRange range = axis.range();
        return clamp(axis.isDiscrete() ? from + steps : range.snap(from + steps * range.step()));
    }

    boolean isBeyond(double value) {
        return clamp(value) != value;
    }

    String title() {
        return axis.label()
                + (axis.range().unit().isEmpty() ? "" : " (" + axis.range().unit() + ")");
    }

    /** Returns ticks about that many pixels apart, or one for each option that there is room for. */
    List<Tick> ticks(double spacing) {
        if (!axis.isDiscrete()) {
            return ticks(axis.range(), start, end, spacing);
        }
        int every = (int) Math.ceil(axis.options().size() * spacing / 2.5 / length());
        return IntStream.range(0, axis.options().size())
                .filter(option -> option % every == 0)
                .mapToObj(option -> new Tick(pixel(option), axis.show(option)))
                .toList();
    }

    static List<Tick> ticks(PlotRange range, double start, double end, double spacing) {
        double step = PlotRange.roundStep(range.length() * Math.min(0.5, 2 * spacing / Math.abs(end - start)));
        return range.ticks(step)
                .mapToObj(value -> new Tick(start + range.shareOf(value) * (end - start), Decimals.exact(value)))
                .toList();
    }

    private double clamp(double value) {
        double max =
                axis.isDiscrete() ? axis.options().size() - 1 : axis.range().max();
        return Math.max(axis.range().min(), Math.min(max, value));
    }
}
