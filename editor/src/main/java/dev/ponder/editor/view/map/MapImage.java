package dev.ponder.editor.view.map;

import dev.ponder.editor.analysis.map.Sweep;
import dev.ponder.editor.analysis.map.Winner;
import dev.ponder.editor.chart.ScaledGraphics;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A computed sweep (one axis) or decision map (two axes), which is quick to draw. */
abstract class MapImage {
    final MapCoordinates coords;
    final Rectangle area;

    MapImage(MapCoordinates coords) {
        this.coords = coords;
        area = coords.area();
    }
    /** This is slow: do not call it on the event thread. */
    static MapImage of(MapCoordinates coords, int steps, double pixels, BooleanSupplier cancelled) {
        return coords.slice().yAxis() == null
                ? new SweepImage(coords, Sweep.of(coords.slice(), steps, cancelled))
                : new DecisionMapImage(coords, steps, pixels, cancelled);
    }

    /** Returns the winner that is shown at a pixel. */
    abstract Winner winnerAt(Point2D pixel);

    /** Draws it, and keeps its labels away from the pixels where markers will be drawn. */
    abstract void draw(ScaledGraphics g, List<Point2D> marked);
}
