package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Place;
import dev.ponder.editor.edit.PlotRange;
import java.util.ArrayList;
import java.util.List;

/** One number that a fit may move, and where it stands now. */
final class FitParameter {
    /** To move one more number is as bad as to move another by so many strides. */
    private static final double COST_OF_MOVING = 1.5;

    private static final double COST_IF_DRASTIC = 1;

    final Place place;
    final String name;
    /** The way to it in the file, from the entry at its place. */
    final List<String> keys;

    final ParameterScale scale;
    private final List<Runnable> watchers = new ArrayList<>();
    private double value;

    FitParameter(Place place, String name, List<String> keys, ParameterScale scale) {
        this.place = place;
        this.name = name;
        this.keys = keys;
        this.scale = scale;
        value = scale.start();
    }

    double value() {
        return value;
    }

    void set(double wanted) {
        if (wanted != value) {
            value = wanted;
            watchers.forEach(Runnable::run);
        }
    }

    void reset() {
        set(scale.start());
    }

    boolean isWeight() {
        return keys.equals(List.of("weight"));
    }

    /** Returns whether it places the edge of a step, where the least move changes the whole score. */
    boolean isEdge() {
        return keys.equals(List.of("curve", "threshold"));
    }

    boolean hasMoved() {
        return value != scale.start();
    }

    double strides() {
        return scale.stridesTo(value);
    }

    void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    /** Returns how much its move adds to the size of a change. */
    double cost() {
        return hasMoved() ? COST_OF_MOVING + Math.abs(strides()) + (scale.isDrastic(value) ? COST_IF_DRASTIC : 0) : 0;
    }

    /** Returns the two round values on either side of its own, the one nearer the start first, with so many digits more than the fewest. */
    double[] roundings(int digits) {
        double step = digits == 0
                ? scale.grain(value)
                : Math.pow(10, Math.ceil(Math.log10(scale.grain(value)) - 1e-9) - digits);
        double below = PlotRange.snap(Math.floor(value / step + 1e-9) * step, step);
        double above = PlotRange.snap(Math.ceil(value / step - 1e-9) * step, step);
        return value > scale.start() ? new double[] {below, above} : new double[] {above, below};
    }
}
