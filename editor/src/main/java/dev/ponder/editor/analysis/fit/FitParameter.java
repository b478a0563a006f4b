package dev.ponder.editor.analysis.fit;

import dev.ponder.editor.edit.PlotRange;
import java.util.ArrayList;
import java.util.List;

/** One weight or curve number that a fit may change, with its present value. */
final class FitParameter {
    /** Moving one more parameter costs as much as moving another by this many steps. */
    private static final double COST_OF_MOVING = 1.5;

    private static final double COST_IF_DRASTIC = 1;

    final ParameterSite site;
    final String name;
    /** Its JSON path in the design file, from the entry at its place. */
    final List<String> keys;

    final ParameterScale scale;
    private final List<Runnable> listeners = new ArrayList<>();
    private double value;

    FitParameter(ParameterSite site, String name, List<String> keys, ParameterScale scale) {
        this.site = site;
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
            listeners.forEach(Runnable::run);
        }
    }

    /** Multiplies its distance from the start. */
    void scaleMove(double factor) {
        set(scale.at(factor * steps()));
    }

    void reset() {
        set(scale.start());
    }

    boolean isWeight() {
        return keys.equals(List.of("weight"));
    }

    /** Returns whether it is a step curve's threshold, where the smallest move can change the whole score. */
    boolean isThreshold() {
        return keys.equals(List.of("curve", "threshold"));
    }

    boolean hasMoved() {
        return value != scale.start();
    }

    double steps() {
        return scale.stepsTo(value);
    }

    void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Returns how much its move adds to the size of a change. */
    double cost() {
        return hasMoved()
                ? COST_OF_MOVING + Math.abs(steps()) + (scale.drastic().test(value) ? COST_IF_DRASTIC : 0)
                : 0;
    }

    /** Returns the round values on either side of its value, the one nearer the start first. 0 digits is the coarsest rounding. */
    double[] roundings(int digits) {
        double step = digits == 0
                ? scale.precision(value)
                : Math.pow(10, Math.ceil(Math.log10(scale.precision(value)) - 1e-9) - digits);
        double below = PlotRange.snap(Math.floor(value / step + 1e-9) * step, step);
        double above = PlotRange.snap(Math.ceil(value / step - 1e-9) * step, step);
        return value > scale.start() ? new double[] {below, above} : new double[] {above, below};
    }
}
