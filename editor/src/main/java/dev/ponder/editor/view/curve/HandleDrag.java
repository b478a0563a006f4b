package dev.ponder.editor.view.curve;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Points;
import dev.ponder.editor.chart.PlottedCurve;
import dev.ponder.editor.edit.CurveHandle;
import dev.ponder.editor.edit.CurveHandles;
import dev.ponder.editor.edit.PlotRange;
import java.awt.geom.Point2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A drag of one curve handle. The x range is fixed meanwhile, so that the handle stays under the mouse.
 *
 * @param position the handle's index
 * @param pressed where the mouse button went down
 * @param before the curve before the drag
 * @param changed the curve with the point that the press added, or null if it added none
 */
record HandleDrag(
        int position,
        CurveHandle handle,
        PlotCoordinates coords,
        Point2D pressed,
        Curve before,
        @Nullable Curve changed) {
    /** Pixels that the mouse may move along one axis before the handle follows it on that axis. */
    private static final double DEAD_ZONE = 5;

    /** Returns the drag that a press at this point starts, or null. */
    static @Nullable HandleDrag from(Point2D point, PlottedCurve plotted, PlotCoordinates coords) {
        Curve before = plotted.curve();
        List<CurveHandle> handles = CurveHandles.of(before, plotted.axis());
        int grabbed = coords.handleNear(handles, point);
        Curve changed = null;
        if (grabbed < 0 && coords.area().contains(point) && !plotted.bars().isEmpty() && !handles.isEmpty()) {
            grabbed = Math.min(plotted.bars().size() - 1, (int) Math.rint(coords.value(point.getX())));

        } else if (grabbed < 0 && coords.area().contains(point) && before.shape() instanceof Points shape) {
            double x = coords.axis().snap(coords.value(point.getX()));
            changed = CurveHandles.withPoint(before, shape, x, coords.score(point.getY()));
            long pointsBefore =
                    shape.points().stream().filter(other -> other.x() < x).count();
            grabbed = changed == null ? -1 : (int) pointsBefore;
        }
        List<CurveHandle> after = CurveHandles.of(requireNonNullElse(changed, before), coords.axis());
        return grabbed < 0 ? null : new HandleDrag(grabbed, after.get(grabbed), coords, point, before, changed);
    }

    String undoName() {
        return changed != null ? "Add Point" : "Drag " + handle.name();
    }

    /**
     * Returns the curve for this mouse position, or null if it would be invalid. Unless zoomed, the handle snaps to the
     * ends of the axis.
     */
    @Nullable
    Curve to(Point2D point, boolean zoomed) {
        double right = point.getX() - pressed.getX();
        double down = point.getY() - pressed.getY();
        double steady = handle.movesAcross() && handle.movesUp() ? DEAD_ZONE : 1;
        PlotRange axis = coords.axis();
        double x = axis.snap(coords.value(coords.x(handle.x()) + right));
        double overshoot = Math.abs(coords.x(x) - coords.area().getCenterX())
                - coords.area().getWidth() / 2;
        double stuck = overshoot > 0 && overshoot < 4 * DEAD_ZONE && !zoomed
                ? axis.snap(axis.at(axis.shareOf(x) < 0.5 ? 0 : 1))
                : x;
        return handle.movedTo(
                Math.abs(right) < steady ? handle.x() : stuck,
                Math.abs(down) < steady ? handle.y() : coords.score(coords.y(handle.y()) + down));
    }
}
