package dev.ponder.editor.view.map;

import dev.ponder.editor.analysis.map.Sweep;
import dev.ponder.editor.analysis.map.Winner;
import dev.ponder.editor.chart.ScaledGraphics;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A sweep or a map that has been worked out, and is quick to draw. */
interface MapImage {
    /** Does the long work, so it is not for the window's thread. */
    static MapImage of(MapCoordinates plane, int steps, double pixels, BooleanSupplier abandoned) {
        return plane.slice().yAxis() == null
                ? new SweepImage(plane, Sweep.of(plane.slice(), steps, abandoned))
                : new DecisionMapImage(plane, steps, pixels, abandoned);
    }

    MapCoordinates plane();

    /** Returns the winner that is shown at a pixel. */
    Winner winnerAt(Point2D pixel);

    /** Draws it, with its names clear of the pixels at which markers will be. */
    void draw(ScaledGraphics ink, List<Point2D> marked);
}
