package dev.ponder.editor.view.kit;

import dev.ponder.curve.Curve;
import dev.ponder.design.Catalog;
import dev.ponder.design.Consideration;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.PlotRange;
import java.awt.geom.Rectangle2D;

/** Draws a curve as it is over the same as it was, which is dashed. */
public final class CurveChangePlot {
    private CurveChangePlot() {}

    /** Returns the range of the axis, which is that of a member of the catalog's design. */
    public static PlotRange draw(
            ScaledGraphics g, Rectangle2D area, Catalog catalog, Place place, Curve was, Curve now) {
        Consideration consideration = catalog.design().member(place) instanceof Consideration it ? it : null;
        Input input = consideration == null
                ? null
                : catalog.input(consideration.expression().input());
        Curve before = consideration == null || input == null
                ? was
                : consideration.withCurve(was).curveOver(input);
        Curve after = consideration == null || input == null
                ? now
                : consideration.withCurve(now).curveOver(input);
        PlotRange axis = CurveHandles.widened(
                after,
                CurveHandles.widened(
                        before,
                        consideration == null ? PlotRange.UNIT : PlotRange.of(consideration.expression(), catalog)));
        PlottedCurve plotted = new PlottedCurve(after, axis, "", Double.NaN);
        g.color(Palette.LINE).strokeLine(1, area.getX(), area.getMaxY(), area.getMaxX(), area.getMaxY());
        plotted.drawThumbnail(g, area, Palette.of(catalog.design(), place), 1.9);
        if (!before.mistakes().isEmpty()) {
            return axis;
        }
        g.color(Palette.SOFT);
        int bars = plotted.bars().size();
        for (int i = 0; i < bars; i++) {
            double y = area.getMaxY() - area.getHeight() * before.score(i);
            double slot = area.getWidth() / bars;
            if (before.score(i) != after.score(i)) {
                g.dash(ScaledGraphics.line(area.getX() + slot * (i + 0.05), y, area.getX() + slot * (i + 0.95), y));
            }
        }
        if (bars == 0) {
            g.dash(plotted.withCurve(before).path(area));
        }
        return axis;
    }
}
