package dev.ponder.editor.view.curve;

import dev.ponder.curve.Curve;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.CurveHandle;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.text.Rounding;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws what lies over the curve: its handles, the situation's marker and their labels. */
final class PlotOverlay {
    private final ScaledGraphics ink;
    private final PlotCoordinates frame;
    private final PlottedCurve trace;

    PlotOverlay(ScaledGraphics ink, PlotCoordinates frame, PlottedCurve trace) {
        this.ink = ink;
        this.frame = frame;
        this.trace = trace;
    }

    /** Takes the word for the moment on show. */
    void marker(String when) {
        Rectangle2D area = frame.area();
        if (!trace.isMarked()) {
            if (trace.curve().mistakes().isEmpty()) {
                tag(when + " unknown → 0", area.getMaxX(), area.getMaxY());
            }
            return;
        }
        double score = trace.curve().score(trace.marker());
        double x = area.getX() + area.getWidth() * trace.markerShare();
        double y = frame.y(score);
        double beyond = Math.signum(trace.axis().shareOf(trace.marker()) - trace.markerShare());
        ink.color(Palette.TEXT);
        if (beyond == 0) {
            ink.fillDot(x, y, 4.5);
            ink.dash(ScaledGraphics.line(x, y, x, area.getMaxY()));
        } else {
            ink.fill(ScaledGraphics.line(x + 9 * beyond, y - 5, x + 17 * beyond, y, x + 9 * beyond, y + 5));
        }
        String value = trace.bars().isEmpty()
                        || trace.marker() < 0
                        || trace.marker() >= trace.bars().size()
                ? trace.axis().show(trace.marker())
                : trace.bars().get((int) trace.marker());
        tag(when + " " + value + " → " + Rounding.fixed(score, 3), x, y);
    }

    void handles(List<CurveHandle> handles, int active, int hovered, Color color) {
        for (int i = handles.size() - 1; i >= 0; i--) {
            Point2D at = frame.at(handles.get(i));
            if (frame.shows(handles.get(i))) {
                if (i == hovered) {
                    ink.color(color, 0.25).fillDot(at.getX(), at.getY(), 12);
                }
                Shape dot = ScaledGraphics.dot(at.getX(), at.getY(), 6.5);
                ink.color(i == active ? color : Palette.CANVAS.color()).fill(dot);
                ink.color(i == active ? Palette.TEXT.color() : color).stroke(dot, 1.8);
            }
        }
    }

    void name(CurveHandle handle) {
        Point2D at = frame.at(handle);
        double half = ink.font(-2, false).width(handle.name()) / 2;
        double x = Math.max(frame.area().getX() + half, Math.min(frame.area().getMaxX() - half, at.getX()));
        double y = at.getY() - (handle.y() > 0.97 ? 15 : 22);
        ink.color(Palette.CANVAS, 0.9).fillBox(x - half - 5, y - 9, 2 * half + 10, 18, 4);
        ink.color(Palette.TEXT).textCentred(handle.name(), x, y, 200);
    }

    /** Names the dashed curve where it is farthest from the new one. */
    void ghost(Curve before) {
        ToDoubleFunction<Double> gap =
                x -> Math.abs(before.score(x) - trace.curve().score(x));
        double x = IntStream.range(3, 38)
                .mapToObj(i -> trace.axis().at(i / 40.0))
                .max(Comparator.comparingDouble(gap))
                .orElseThrow();
        if (gap.applyAsDouble(x) > 0.12 && trace.bars().isEmpty()) {
            boolean above = before.score(x) > trace.curve().score(x);
            boolean rising = before.score(x + trace.axis().step()) > before.score(x);
            double y = frame.y(before.score(x)) + (above ? -12 : 12);
            double middle =
                    Math.max(frame.area().getY() + 10, Math.min(frame.area().getMaxY() - 10, y));
            ink.font(-2, false).color(Palette.MUTED);
            ink.textCentred("before this drag", frame.x(x) + (rising == above ? -46 : 46), middle, 200);
        }
    }

    /** Puts a label at the corner of a point where it covers the least of the curve. */
    private void tag(String text, double x, double y) {
        double width = Math.min(260, ink.font(-1, false).width(text)) + 18;
        Rectangle2D box = Stream.of(
                        new Rectangle2D.Double(x + 12, y + 9, width, 24),
                        new Rectangle2D.Double(x + 12, y - 33, width, 24),
                        new Rectangle2D.Double(x - 12 - width, y + 9, width, 24),
                        new Rectangle2D.Double(x - 12 - width, y - 33, width, 24))
                .min(Comparator.comparingLong(this::covered))
                .orElseThrow();
        ink.color(Palette.PANEL).fillBox(box.getX(), box.getY(), width, 24, 4);
        ink.color(Palette.BORDER).stroke(ScaledGraphics.box(box.getX(), box.getY(), width, 24, 4), 1);
        ink.color(Palette.TEXT).text(text, box.getX() + 9, box.getCenterY(), width - 17);
    }

    private long covered(Rectangle2D box) {
        long line = IntStream.range((int) box.getX(), (int) box.getMaxX())
                .filter(x -> Math.abs(frame.y(trace.curve().score(frame.value(x))) - box.getCenterY()) < 17)
                .count();
        long handles = CurveHandles.of(trace.curve(), trace.axis()).stream()
                .map(frame::at)
                .filter(at -> box.intersects(at.getX() - 8, at.getY() - 8, 16, 16))
                .count();
        return frame.area().contains(box) ? line + 50 * handles : Long.MAX_VALUE;
    }
}
