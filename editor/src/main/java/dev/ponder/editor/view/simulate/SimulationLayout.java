package dev.ponder.editor.view.simulate;

import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.view.timeline.TimeAxis;

/**
 * The layout of a simulation's timeline in unscaled pixels. From the top: pins, a band for each lane with a thin one for its ghost, the steps, the lines of inputs and the times.
 *
 * @param steps whether there is a row for the steps
 */
record SimulationLayout(double width, double height, PlotRange times, int lanes, boolean steps) {
    static final double PINS = 9;
    static final double BAND = 19;
    static final double GHOST = 4;
    static final double STEPS = 16;

    private static final double TOP = 18;
    private static final double LANE = BAND + GHOST + 4;
    private static final double MIN_LINES = 52;
    private static final double LABELS = 20;

    static double minHeight(int lanes, boolean steps) {
        return TOP + lanes * LANE + (steps ? STEPS + 2 : 0) + MIN_LINES + LABELS;
    }

    TimeAxis axis() {
        return new TimeAxis(76, Math.max(77, width - 26), times);
    }

    double bandTop(int lane) {
        return TOP + lane * LANE;
    }

    /** Returns the lane at a y, or -1. */
    int laneAt(double y) {
        return y >= TOP && y < bandTop(lanes) ? (int) ((y - TOP) / LANE) : -1;
    }

    boolean isOnPins(double y) {
        return y < TOP;
    }

    double linesTop() {
        return bandTop(lanes) + (steps ? STEPS + 2 : 0);
    }

    double bottom() {
        return Math.max(linesTop() + 1, height - LABELS);
    }
}
