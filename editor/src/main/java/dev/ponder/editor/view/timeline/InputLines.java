package dev.ponder.editor.view.timeline;

import dev.ponder.design.Design;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.simulation.InputExtremes;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.text.Rounding;
import java.awt.Color;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Draws inputs over time, each on the scale of its own range, under a legend. */
public final class InputLines {
    /** The colours of lines, which no goal has to itself. */
    private static final List<Palette> COLORS =
            List.of(Palette.ACCENT, Palette.WARNING, Palette.GOOD, Palette.BAD, Palette.SOFT);

    private static final double LEGEND = 16;

    /** Points are left out that lie closer than this many pixels to the one before. */
    private static final double MIN_GAP = 1.5;

    private final ScaledGraphics g;
    private final TimeAxis axis;
    private final double top;
    private final double bottom;
    private double legendLeft;

    /** The values of one input, in the order of their times. An unknown one is NaN. */
    public record Series(IntToDoubleFunction time, double[] values) {}

    public InputLines(ScaledGraphics g, TimeAxis axis, double top, double bottom) {
        this.g = g;
        this.axis = axis;
        this.top = top + LEGEND;
        this.bottom = bottom;
        legendLeft = axis.left();
    }

    /** Returns a tick box for each input that can be drawn. One more than there are colours takes the place of the oldest. */
    public static List<Picker.Choice> choices(
            Design design, Supplier<List<String>> chosen, Consumer<List<String>> choose) {
        return InputExtremes.ownNumbers(design).stream()
                .map(input -> new Picker.Choice(
                        input.name(), input.unit(), () -> chosen.get().contains(input.name()), () -> {
                            List<String> names = new ArrayList<>(chosen.get());
                            if (!names.remove(input.name())) {
                                names.add(input.name());
                            }
                            choose.accept(List.copyOf(
                                    names.subList(Math.max(0, names.size() - COLORS.size()), names.size())));
                        }))
                .toList();
    }

    /** Draws the ends of the scale: as numbers if all lines have the same range. */
    public void drawScale(List<PlotRange> ranges) {
        boolean shared = ranges.stream()
                        .map(range -> List.of(range.min(), range.max()))
                        .distinct()
                        .count()
                == 1;
        g.font(-1, false);
        for (int end = 0; end < 2 && !ranges.isEmpty(); end++) {
            double y = Math.floor(end == 0 ? bottom : top) + 0.5;
            g.color(Palette.GRID).strokeLine(1, axis.left(), y, axis.right(), y);
            g.color(Palette.MUTED)
                    .textRight(
                            shared ? Rounding.brief(ranges.get(0).at(end)) : end == 0 ? "min" : "max",
                            axis.left() - 10,
                            y + (end == 0 ? -3 : 3),
                            axis.left() - 14);
        }
    }

    public void drawLegend(int line, String text) {
        if (legendLeft + 40 < axis.right()) {
            double y = top - LEGEND / 2;
            g.color(color(line)).strokeLine(2, legendLeft, y, legendLeft + 10, y);
            legendLeft += 28
                    + g.font(-2, false)
                            .color(Palette.SOFT)
                            .text(text, legendLeft + 15, y, Math.min(170, axis.right() - legendLeft - 15));
        }
    }

    public void drawLine(int line, PlotRange range, Series series) {
        g.color(color(line)).stroke(path(range, series), 1.5);
    }

    public void drawGhost(int line, PlotRange range, Series series) {
        g.color(color(line), 0.55).dash(path(range, series));
    }

    /** Shades the area between the lowest and the highest values. */
    public void drawSpread(int line, PlotRange range, Series lowest, Series highest) {
        g.color(color(line), 0.16);
        double left = axis.left();
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        // Whole pixels with no antialiasing are many times as fast as a shape with thousands of corners.
        g.graphics().setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        for (int i = 0; i < lowest.values().length; i++) {
            double x = Math.rint(Math.min(axis.right(), axis.x(lowest.time().applyAsDouble(i))));
            low = Math.min(low, lowest.values()[i]);
            high = Math.max(high, highest.values()[i]);
            if (x >= left + 2 || x < left) {
                if (x > left && y(range, low) - y(range, high) > 2) {
                    g.fill(new Rectangle2D.Double(left, y(range, high), x - left, y(range, low) - y(range, high)));
                }
                left = Math.max(left, x);
                low = Double.POSITIVE_INFINITY;
                high = Double.NEGATIVE_INFINITY;
            }
        }
        g.graphics().setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    /** Leaves out the points on a straight stretch, as most of a drifting input's are. */
    private Path2D path(PlotRange range, Series series) {
        Path2D path = new Path2D.Float();
        Point2D drawn = null;
        Point2D held = null;
        for (int i = 0; i < series.values().length; i++) {
            double time = series.time().applyAsDouble(i);
            if (Double.isNaN(series.values()[i]) || !axis.shows(time)) {
                lineTo(path, held);
                drawn = null;
                held = null;
                continue;
            }
            Point2D next = new Point2D.Double(axis.x(time), y(range, series.values()[i]));
            if (drawn == null) {
                path.moveTo(next.getX(), next.getY());
                drawn = next;
            } else if (held == null || next.getX() - held.getX() >= MIN_GAP) {
                if (held != null
                        && Line2D.ptSegDist(
                                        drawn.getX(), drawn.getY(), next.getX(), next.getY(), held.getX(), held.getY())
                                > 0.02) {
                    lineTo(path, held);
                    drawn = held;
                }
                held = next;
            }
        }
        lineTo(path, held);
        return path;
    }

    private static void lineTo(Path2D path, @Nullable Point2D point) {
        if (point != null) {
            path.lineTo(point.getX(), point.getY());
        }
    }

    private double y(PlotRange range, double value) {
        return bottom - (bottom - top) * range.shareOf(range.clamp(value));
    }

    private static Color color(int line) {
        return COLORS.get(line % COLORS.size()).color();
    }
}
