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
 * A handle held by the mouse. The axis holds still, so that the handle stays under it.
 *
 * @param position the handle's among the curve's
 * @param pressed where the mouse went down
 * @param before the curve before the drag
 * @param changed what the press itself made of the curve, if it added a point
 */
record HandleDrag(
        int position,
        CurveHandle handle,
        PlotCoordinates frame,
        Point2D pressed,
        Curve before,
        @Nullable Curve changed) {
    /** Mouse travel within which one of a handle's two directions stays as it was. */
    private static final double STEADY = 5;

    /** Returns the drag that a press there begins, or null. */
    static @Nullable HandleDrag from(Point2D point, PlottedCurve trace, PlotCoordinates frame) {
        Curve before = trace.curve();
        List<CurveHandle> handles = CurveHandles.of(before, trace.axis());
        int grabbed = frame.handleNear(handles, point);
        Curve changed = null;
        if (grabbed < 0 && frame.area().contains(point) && !trace.bars().isEmpty() && !handles.isEmpty()) {
            grabbed = Math.min(trace.bars().size() - 1, (int) Math.rint(frame.value(point.getX())));

        } else if (grabbed < 0 && frame.area().contains(point) && before.shape() instanceof Points shape) {
            double x = frame.axis().snap(frame.value(point.getX()));
            changed = CurveHandles.withPoint(before, shape, x, frame.score(point.getY()));
            long pointsBefore =
                    shape.points().stream().filter(other -> other.x() < x).count();
            grabbed = changed == null ? -1 : (int) pointsBefore;
        }
        List<CurveHandle> after = CurveHandles.of(requireNonNullElse(changed, before), frame.axis());
        return grabbed < 0 ? null : new HandleDrag(grabbed, after.get(grabbed), frame, point, before, changed);
    }

    String undoName() {
        return changed != null ? "Add Point" : "Drag " + handle.name();
    }

    /** Returns the curve with the mouse there, or null if it cannot be so. Unless zoomed, a handle sticks to the ends of the axis before it goes past them. */
    @Nullable
    Curve to(Point2D point, boolean zoomed) {
        double right = point.getX() - pressed.getX();
        double down = point.getY() - pressed.getY();
        double steady = handle.movesAcross() && handle.movesUp() ? STEADY : 1;
        PlotRange axis = frame.axis();
        double x = axis.snap(frame.value(frame.x(handle.x()) + right));
        double overshoot =
                Math.abs(frame.x(x) - frame.area().getCenterX()) - frame.area().getWidth() / 2;
        double stuck = overshoot > 0 && overshoot < 4 * STEADY && !zoomed
                ? axis.snap(axis.at(axis.shareOf(x) < 0.5 ? 0 : 1))
                : x;
        return handle.movedTo(
                Math.abs(right) < steady ? handle.x() : stuck,
                Math.abs(down) < steady ? handle.y() : frame.score(frame.y(handle.y()) + down));
    }
}
