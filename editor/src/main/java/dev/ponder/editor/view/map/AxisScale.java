package dev.ponder.editor.view.map;

import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.text.Decimals;
import java.util.List;
import java.util.stream.IntStream;

/** Lays a dial along a line of unscaled pixels. Each option of a choice has an equal part of it. */
record AxisScale(InputAxis dial, double start, double end) {
    record Tick(double pixel, String text) {}

    double length() {
        return Math.abs(end - start);
    }

    /** Returns where a position is drawn. One that is out of range is drawn at the end, and an unknown one is NaN. */
    double pixel(double position) {
        double share = dial.isDiscrete()
                ? (position + 0.5) / dial.options().size()
                : dial.range().shareOf(position);
        return start + Math.max(0, Math.min(1, share)) * (end - start);
    }

    /** Returns the position at a pixel, within range and rounded to sensible digits. */
    double position(double pixel) {
        double share = (pixel - start) / (end - start);
        PlotRange range = dial.range();
        double number = PlotRange.snap(range.at(share), PlotRange.roundStep(range.length() / 200));
        return within(dial.isDiscrete() ? Math.floor(share * dial.options().size()) : number);
    }

    double nudged(double position, int steps) {
        double from = Double.isNaN(position) ? position((start + end) / 2) : within(position);
        PlotRange range = dial.range();
        return within(dial.isDiscrete() ? from + steps : range.snap(from + steps * range.step()));
    }

    boolean isBeyond(double position) {
        return within(position) != position;
    }

    String title() {
        return dial.label()
                + (dial.range().unit().isEmpty() ? "" : " (" + dial.range().unit() + ")");
    }

    /** Returns ticks about that many pixels apart, or one for each option that there is room for. */
    List<Tick> ticks(double apart) {
        if (!dial.isDiscrete()) {
            return ticks(dial.range(), start, end, apart);
        }
        int every = (int) Math.ceil(dial.options().size() * apart / 2.5 / length());
        return IntStream.range(0, dial.options().size())
                .filter(option -> option % every == 0)
                .mapToObj(option -> new Tick(pixel(option), dial.show(option)))
                .toList();
    }

    static List<Tick> ticks(PlotRange axis, double start, double end, double apart) {
        double step = PlotRange.roundStep(axis.length() * Math.min(0.5, 2 * apart / Math.abs(end - start)));
        return axis.ticks(step)
                .mapToObj(value -> new Tick(start + axis.shareOf(value) * (end - start), Decimals.exact(value)))
                .toList();
    }

    private double within(double position) {
        double max =
                dial.isDiscrete() ? dial.options().size() - 1 : dial.range().max();
        return Math.max(dial.range().min(), Math.min(max, position));
    }
}
