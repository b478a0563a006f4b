package dev.ponder.editor.view.map;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.ColorFunctions;
import dev.ponder.design.Catalog;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.map.SituationSlice;
import dev.ponder.editor.analysis.map.Winner;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The layout of a map of some size: converts between its axes' values and unscaled pixels, and draws the axes. */
record MapCoordinates(SituationSlice slice, int width, int height) {

    private static final int MIN_SIZE = 24;

    Rectangle area() {
        int left = margin();
        int top = slice.yAxis() == null ? SweepImage.BAND_BOTTOM + 24 : 14;
        int wide = Math.max(MIN_SIZE, width - left - 24);
        int high = Math.max(MIN_SIZE, height - top - 46);
        // A floor plan is square, so that a circle on the floor is one on screen.
        int side = Math.min(wide, high);
        return slice.isFloorPlan()
                ? new Rectangle(left + (wide - side) / 2, top, side, side)
                : new Rectangle(left, top, wide, high);
    }

    private int margin() {
        return slice.yAxis() != null && slice.yAxis().isDiscrete() ? 90 : 62;
    }

    AxisScale xScale() {
        return new AxisScale(slice.xAxis(), area().getMinX(), area().getMaxX());
    }

    @Nullable
    AxisScale yScale() {
        return slice.yAxis() == null ? null : new AxisScale(slice.yAxis(), area().getMaxY(), area().getMinY());
    }

    /** Returns the values of the axes in a situation. */
    Point2D valuesIn(Situation situation) {
        Catalog catalog = slice.scorer().catalog();
        return new Point2D.Double(
                slice.xAxis().in(catalog, situation),
                slice.yAxis() == null ? 0 : slice.yAxis().in(catalog, situation));
    }

    Point2D valuesAt(Point2D pixel) {
        AxisScale yScale = yScale();
        return new Point2D.Double(xScale().value(pixel.getX()), yScale == null ? 0 : yScale.value(pixel.getY()));
    }

    /**
     * Returns the pixel for the axes' values, or null if one is unknown. A sweep has it on the x axis or above the
     * bars.
     */
    @Nullable
    Point2D pixelOf(Point2D values) {
        AxisScale yScale = yScale();
        if (Double.isNaN(values.getX()) || Double.isNaN(values.getY())) {
            return null;
        }
        double sweepY = slice.xAxis().isDiscrete() ? area().getMinY() - 10 : area().getMaxY();
        return new Point2D.Double(xScale().pixel(values.getX()), yScale == null ? sweepY : yScale.pixel(values.getY()));
    }

    String describe(Point2D values) {
        InputAxis y = slice.yAxis();
        String text = slice.xAxis().label() + " " + slice.xAxis().show(values.getX());
        return y == null ? text : text + ", " + y.label() + " " + y.show(values.getY());
    }

    void drawAxes(ScaledGraphics g, List<AxisScale.Tick> yTicks, String yTitle) {
        Rectangle area = area();
        g.font(-1, false).color(Palette.MUTED);
        List<AxisScale.Tick> ticks = xScale().ticks(70);
        ticks.forEach(tick -> g.textCentred(
                tick.text(), tick.pixel(), area.getMaxY() + 15, area.getWidth() / Math.max(1, ticks.size()) - 2));
        g.textCentred(xScale().title(), area.getCenterX(), area.getMaxY() + 34, area.getWidth());
        yTicks.forEach(tick -> g.textRight(tick.text(), area.x - 9, tick.pixel(), margin() - 27));
        drawVertical(g, yTitle, area.x - margin() + 15, area.getCenterY(), area.getHeight() + 24);
    }

    /** Draws text that reads upwards, centred on a point. */
    static void drawVertical(ScaledGraphics g, String text, double x, double y, double room) {
        g.graphics().rotate(-Math.PI / 2, x, y);
        g.textCentred(text, x, y, room);
        g.graphics().rotate(Math.PI / 2, x, y);
    }

    /** Returns a winner's colour, toned down so that text can be read on it, and a little different for each target. */
    Color fill(Winner winner) {
        if (winner.isNothing()) {
            return Palette.PANEL.color();
        }
        List<String> ids =
                slice.situation().targets().stream().map(TargetState::id).toList();
        int target = Math.max(0, ids.indexOf(winner.target()));
        return ColorFunctions.mix(
                Palette.ofTask(slice.scorer().design(), winner.task()),
                Palette.CANVAS.color(),
                (FlatLaf.isLafDark() ? 0.6f : 0.5f) - 0.13f * (target % 3));
    }
}
