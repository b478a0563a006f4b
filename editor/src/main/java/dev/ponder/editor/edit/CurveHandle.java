package dev.ponder.editor.edit;

import dev.ponder.curve.Curve;
import dev.ponder.score.ResponseCurves;
import org.jspecify.annotations.Nullable;

/**
 * A point on a curve that can be dragged.
 *
 * @param y a score
 * @param movesAcross whether it can be moved along the axis; one that cannot never widens the plot
 * @param movesUp whether it can be moved up and down
 */
public record CurveHandle(String name, double x, double y, boolean movesAcross, boolean movesUp, Mover mover) {
    /** Gives the curve whose handle lies at a point. */
    @FunctionalInterface
    public interface Mover {
        Curve to(double x, double y);
    }

    /** Returns the curve with this handle moved as far towards a point as it can go, or null if there is no such curve. */
    public @Nullable Curve movedTo(double toX, double toY) {
        Curve moved = mover.to(movesAcross ? toX : x, movesUp ? ResponseCurves.clamp(toY) : y);
        return CurveEdits.isUsable(moved) ? moved : null;
    }
}
