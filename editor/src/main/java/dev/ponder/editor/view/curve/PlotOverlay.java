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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws what lies over the curve: its handles, the marker for the input's current value, and their labels. */
final class PlotOverlay {
    /** A second curve is labelled only where its score differs by more than this. */
    private static final double MIN_LABEL_GAP = 0.12;

    private final ScaledGraphics g;
    private final PlotCoordinates coords;
    private final PlottedCurve plotted;

    /** Where labels have been drawn, which later ones keep clear of. */
    private final List<Rectangle2D> labels = new ArrayList<>();

    PlotOverlay(ScaledGraphics g, PlotCoordinates coords, PlottedCurve plotted) {
        this.g = g;
        this.coords = coords;
        this.plotted = plotted;
    }

    /** Draws the marker, labelled "now" or "then". */
    void drawMarker(String when) {
        Rectangle2D area = coords.area();
        if (!plotted.isMarked()) {
            if (plotted.curve().mistakes().isEmpty()) {
                drawLabel(when + " unknown → 0", area.getMaxX(), area.getMaxY());
            }
            return;
        }
        double score = plotted.curve().score(plotted.marker());
        double x = area.getX() + area.getWidth() * plotted.markerShare();
        double y = coords.y(score);
        double beyond = Math.signum(plotted.axis().shareOf(plotted.marker()) - plotted.markerShare());
        g.color(Palette.TEXT);
        if (beyond == 0) {
            g.fillDot(x, y, 4.5);
            g.dash(ScaledGraphics.line(x, y, x, area.getMaxY()));
        } else {
            g.fill(ScaledGraphics.line(x + 9 * beyond, y - 5, x + 17 * beyond, y, x + 9 * beyond, y + 5));
        }
        String value = plotted.bars().isEmpty()
                        || plotted.marker() < 0
                        || plotted.marker() >= plotted.bars().size()
                ? plotted.axis().show(plotted.marker())
                : plotted.bars().get((int) plotted.marker());
        drawLabel(when + " " + value + " → " + Rounding.fixed(score, 3), x, y);
    }

    void drawHandles(List<CurveHandle> handles, int active, int hovered, Color color) {
        for (int i = handles.size() - 1; i >= 0; i--) {
            Point2D at = coords.at(handles.get(i));
            if (coords.shows(handles.get(i))) {
                if (i == hovered) {
                    g.color(color, 0.25).fillDot(at.getX(), at.getY(), 12);
                }
                Shape dot = ScaledGraphics.dot(at.getX(), at.getY(), 6.5);
                labels.add(dot.getBounds2D());
                g.color(i == active ? color : Palette.CANVAS.color()).fill(dot);
                g.color(i == active ? Palette.TEXT.color() : color).stroke(dot, 1.8);
            }
        }
    }

    void drawName(CurveHandle handle) {
        Point2D at = coords.at(handle);
        double half = g.font(-2, false).width(handle.name()) / 2;
        double x = Math.max(coords.area().getX() + half, Math.min(coords.area().getMaxX() - half, at.getX()));
        Rectangle2D above =
                new Rectangle2D.Double(x - half - 5, at.getY() - (handle.y() > 0.97 ? 24 : 31), 2 * half + 10, 18);
        Rectangle2D box = Stream.of(
                        above,
                        moved(above, 0, at.getY() + 13 - above.getY()),
                        moved(above, half + 18, at.getY() - above.getCenterY()),
                        moved(above, -half - 18, at.getY() - above.getCenterY()))
                .filter(place -> place == above || coords.area().contains(place))
                .min(Comparator.comparingLong(this::collisions))
                .orElseThrow();
        g.color(Palette.CANVAS, 0.9).fillBox(box.getX(), box.getY(), box.getWidth(), box.getHeight(), 4);
        g.color(Palette.TEXT).textCentred(handle.name(), box.getCenterX(), box.getCenterY(), 200);
    }

    private static Rectangle2D moved(Rectangle2D box, double right, double down) {
        return new Rectangle2D.Double(box.getX() + right, box.getY() + down, box.getWidth(), box.getHeight());
    }

    private long collisions(Rectangle2D box) {
        return labels.stream().filter(box::intersects).count();
    }

    /** Labels the grey curve. For a table it also draws it, as a line across each bar. */
    void labelReference(ReferenceCurve reference) {
        labelCurve(reference.curve(), reference.owner());
        g.font(-2, false);
        for (int bar = 0;
                bar < plotted.bars().size() && reference.curve().mistakes().isEmpty();
                bar++) {
            double y = coords.y(reference.curve().score(bar));
            g.color(Palette.MUTED).strokeLine(2, coords.x(bar - 0.36), y, coords.x(bar + 0.36), y);
            if (Math.abs(y - coords.y(plotted.curve().score(bar))) > 1) {
                g.color(Palette.SOFT)
                        .text(reference.owner(), coords.x(bar - 0.28), y - 9, coords.x(bar) - coords.x(bar - 0.28) - 8);
            }
        }
    }

    /** Labels a second curve, where it is farthest from the edited one. */
    void labelCurve(Curve other, String label) {
        if (!other.mistakes().isEmpty() || !plotted.curve().mistakes().isEmpty()) {
            return;
        }
        ToDoubleFunction<Double> gap =
                x -> Math.abs(other.score(x) - plotted.curve().score(x));
        // At the top or bottom edge the label has no room beside its curve, so it goes there only as a last resort.
        Function<Double, Boolean> hasRoom =
                x -> gap.applyAsDouble(x) > MIN_LABEL_GAP && Math.abs(other.score(x) - 0.5) < 0.38;
        double x = IntStream.range(3, 38)
                .mapToObj(i -> plotted.axis().at(i / 40.0))
                .max(Comparator.comparing(hasRoom).thenComparingDouble(gap))
                .orElseThrow();
        if (gap.applyAsDouble(x) > MIN_LABEL_GAP && plotted.bars().isEmpty()) {
            boolean above = other.score(x) > plotted.curve().score(x);
            boolean rising = other.score(x + plotted.axis().step()) > other.score(x);
            double y = coords.y(other.score(x)) + (above ? -12 : 12);
            double middle =
                    Math.max(coords.area().getY() + 10, Math.min(coords.area().getMaxY() - 10, y));
            g.font(-2, false).color(Palette.MUTED);
            double half = Math.min(200, g.width(label)) / 2;
            double centre = coords.x(x) + (rising == above ? -1 : 1) * (half + 6);
            centre =
                    Math.max(coords.area().getX() + half, Math.min(coords.area().getMaxX() - half, centre));
            g.textCentred(label, centre, middle, 200);
            labels.add(new Rectangle2D.Double(centre - half, middle - 7, 2 * half, 14));
        }
    }

    /** Draws a label beside a point, on the side where it covers the least of the curve and its handles. */
    private void drawLabel(String text, double x, double y) {
        double width = Math.min(260, g.font(-1, false).width(text)) + 18;
        Rectangle2D box = Stream.of(
                        new Rectangle2D.Double(x + 12, y + 9, width, 24),
                        new Rectangle2D.Double(x + 12, y - 33, width, 24),
                        new Rectangle2D.Double(x - 12 - width, y + 9, width, 24),
                        new Rectangle2D.Double(x - 12 - width, y - 33, width, 24))
                .min(Comparator.comparingLong(this::overlap))
                .orElseThrow();
        labels.add(box);
        g.color(Palette.PANEL).fillBox(box.getX(), box.getY(), width, 24, 4);
        g.color(Palette.BORDER).stroke(ScaledGraphics.box(box.getX(), box.getY(), width, 24, 4), 1);
        g.color(Palette.TEXT).text(text, box.getX() + 9, box.getCenterY(), width - 17);
    }

    private long overlap(Rectangle2D box) {
        long line = IntStream.range((int) box.getX(), (int) box.getMaxX())
                .filter(x -> Math.abs(coords.y(plotted.curve().score(coords.value(x))) - box.getCenterY()) < 17)
                .count();
        long handles = CurveHandles.of(plotted.curve(), plotted.axis()).stream()
                .map(coords::at)
                .filter(at -> box.intersects(at.getX() - 8, at.getY() - 8, 16, 16))
                .count();
        return coords.area().contains(box) ? line + 50 * handles + 500 * collisions(box) : Long.MAX_VALUE;
    }
}
