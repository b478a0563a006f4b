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
    double pixel(double position) {
        double share = axis.isDiscrete()
                ? (position + 0.5) / axis.options().size()
                : axis.range().shareOf(position);
        return start + Math.max(0, Math.min(1, share)) * (end - start);
    }

    /** Returns the value at a pixel, clamped to the range and rounded. */
    double position(double pixel) {
        double share = (pixel - start) / (end - start);
        PlotRange range = axis.range();
        double number = PlotRange.snap(range.at(share), PlotRange.roundStep(range.length() / 200));
        return clamp(axis.isDiscrete() ? Math.floor(share * axis.options().size()) : number);
    }

    double nudged(double position, int steps) {
        double from = Double.isNaN(position) ? position((start + end) / 2) : clamp(position);
        PlotRange range = axis.range();
        return clamp(axis.isDiscrete() ? from + steps : range.snap(from + steps * range.step()));
    }

    boolean isBeyond(double position) {
        return clamp(position) != position;
    }

    String title() {
        return axis.label()
                + (axis.range().unit().isEmpty() ? "" : " (" + axis.range().unit() + ")");
    }

    /** Returns ticks about that many pixels apart, or one for each option that there is room for. */
    List<Tick> ticks(double apart) {
        if (!axis.isDiscrete()) {
            return ticks(axis.range(), start, end, apart);
        }
        int every = (int) Math.ceil(axis.options().size() * apart / 2.5 / length());
        return IntStream.range(0, axis.options().size())
                .filter(option -> option % every == 0)
                .mapToObj(option -> new Tick(pixel(option), axis.show(option)))
                .toList();
    }

    static List<Tick> ticks(PlotRange range, double start, double end, double apart) {
        double step = PlotRange.roundStep(range.length() * Math.min(0.5, 2 * apart / Math.abs(end - start)));
        return range.ticks(step)
                .mapToObj(value -> new Tick(start + range.shareOf(value) * (end - start), Decimals.exact(value)))
                .toList();
    }

    private double clamp(double position) {
        double max =
                axis.isDiscrete() ? axis.options().size() - 1 : axis.range().max();
        return Math.max(axis.range().min(), Math.min(max, position));
    }
}
