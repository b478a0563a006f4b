package dev.ponder.editor.view.map;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.ColorFunctions;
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

/** Where a slice lies in a picture of some size, in unscaled pixels. */
record MapCoordinates(SituationSlice slice, int width, int height) {

    private static final int LEAST = 24;

    Rectangle area() {
        int left = margin();
        int top = slice.yAxis() == null ? SweepImage.BAND_BOTTOM + 24 : 14;
        int wide = Math.max(LEAST, width - left - 24);
        int high = Math.max(LEAST, height - top - 46);
        // A floor plan is square, so that a circle on the floor is one on screen.
        int side = Math.min(wide, high);
        return slice.isFloorPlan()
                ? new Rectangle(left + (wide - side) / 2, top, side, side)
                : new Rectangle(left, top, wide, high);
    }

    private int margin() {
        return slice.yAxis() != null && slice.yAxis().isDiscrete() ? 90 : 62;
    }

    AxisScale across() {
        return new AxisScale(slice.xAxis(), area().getMinX(), area().getMaxX());
    }

    @Nullable
    AxisScale up() {
        return slice.yAxis() == null ? null : new AxisScale(slice.yAxis(), area().getMaxY(), area().getMinY());
    }

    /** Returns the positions of the dials in a situation. */
    Point2D positionsIn(Situation situation) {
        return new Point2D.Double(
                slice.xAxis().in(situation),
                slice.yAxis() == null ? 0 : slice.yAxis().in(situation));
    }

    Point2D positionsAt(Point2D pixel) {
        AxisScale up = up();
        return new Point2D.Double(across().position(pixel.getX()), up == null ? 0 : up.position(pixel.getY()));
    }

    /** Returns where positions are drawn, which in a sweep is on the axis or above the bars; null if one is unknown. */
    @Nullable
    Point2D pixelOf(Point2D positions) {
        AxisScale up = up();
        if (Double.isNaN(positions.getX()) || Double.isNaN(positions.getY())) {
            return null;
        }
        double sweepY = slice.xAxis().isDiscrete() ? area().getMinY() - 10 : area().getMaxY();
        return new Point2D.Double(across().pixel(positions.getX()), up == null ? sweepY : up.pixel(positions.getY()));
    }

    String describe(Point2D positions) {
        InputAxis y = slice.yAxis();
        String text = slice.xAxis().label() + " " + slice.xAxis().show(positions.getX());
        return y == null ? text : text + ", " + y.label() + " " + y.show(positions.getY());
    }

    void drawAxes(ScaledGraphics ink, List<AxisScale.Tick> upTicks, String upTitle) {
        Rectangle area = area();
        ink.font(-1, false).color(Palette.MUTED);
        List<AxisScale.Tick> ticks = across().ticks(70);
        ticks.forEach(tick -> ink.textCentred(
                tick.text(), tick.pixel(), area.getMaxY() + 15, area.getWidth() / Math.max(1, ticks.size()) - 2));
        ink.textCentred(across().title(), area.getCenterX(), area.getMaxY() + 34, area.getWidth());
        upTicks.forEach(tick -> ink.textRight(tick.text(), area.x - 9, tick.pixel(), margin() - 27));
        upright(ink, upTitle, area.x - margin() + 15, area.getCenterY(), area.getHeight() + 24);
    }

    /** Draws text that reads upwards, centred on a point. */
    static void upright(ScaledGraphics ink, String text, double x, double y, double room) {
        ink.graphics().rotate(-Math.PI / 2, x, y);
        ink.textCentred(text, x, y, room);
        ink.graphics().rotate(Math.PI / 2, x, y);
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
