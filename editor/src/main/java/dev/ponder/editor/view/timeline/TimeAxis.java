package dev.ponder.editor.view.timeline;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.simulation.TimeText;
import java.util.stream.DoubleStream;

/** A range of game time, laid out from left to right in unscaled pixels. */
public record TimeAxis(double left, double right, PlotRange times) {
    private static final double LABEL_ROOM = 70;

    public double x(double time) {
        return left + (right - left) * Math.max(-100, Math.min(100, times.shareOf(time)));
    }

    public double time(double x) {
        return times.at((x - left) / (right - left));
    }

    public boolean shows(double time) {
        return x(time) >= left - 0.5 && x(time) <= right + 0.5;
    }

    /** Returns a round number of seconds that takes at least so many pixels. */
    public double step(double pixels) {
        return TimeFormat.step(times.length() * pixels / Math.max(pixels, right - left));
    }

    /** Returns the seconds between two labels. */
    public double step() {
        return step(LABEL_ROOM);
    }

    /** Returns the round times to label. */
    public DoubleStream ticks() {
        return times.ticks(step());
    }

    /** Returns a time as minutes and seconds or, on a clock, as hours and minutes. */
    public String label(double time, boolean clock) {
        double step = step();
        if (!clock) {
            return TimeFormat.time(time, step < 0.099 ? 2 : step < 1 ? 1 : 0);
        }
        long day = times.max() > TimeText.DAY ? (long) (time / TimeText.DAY) : 0;
        double ofDay = time - day * TimeText.DAY;
        String text = TimeText.clock(ofDay);
        return day > 0 && ofDay == 0
                ? "day " + (day + 1)
                : step < TimeText.MINUTE ? text : text.substring(0, "00:00".length());
    }

    /** Draws a label under a time. */
    public void drawLabel(ScaledGraphics g, String label, double time, double y) {
        g.font(-1, false).color(Palette.MUTED).textCentred(label, x(time), y, LABEL_ROOM - 2);
    }

    /** Draws a line at a time. One that the user has put there has a handle at its foot. */
    public void drawCursor(ScaledGraphics g, double time, double top, double bottom, boolean focused, boolean handle) {
        double x = x(time);
        g.color(focused ? Palette.ACCENT : Palette.SOFT).strokeLine(1.5, x, top, x, bottom);
        if (handle) {
            g.fill(ScaledGraphics.line(x, bottom - 2, x + 5, bottom + 5, x - 5, bottom + 5));
        }
    }
}
