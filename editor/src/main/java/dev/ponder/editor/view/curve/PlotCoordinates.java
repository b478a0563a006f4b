package dev.ponder.editor.view.curve;

import dev.ponder.editor.edit.CurveHandle;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.score.ResponseCurves;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Converts between a curve's values and scores and the unscaled pixels of its plot. */
record PlotCoordinates(Rectangle2D area, PlotRange axis) {
    private static final double HIT_RADIUS = 12;

    double x(double value) {
        return area.getX() + area.getWidth() * Math.max(-1, Math.min(2, axis.shareOf(value)));
    }

    double y(double score) {
        return area.getMaxY() - area.getHeight() * score;
    }

    double value(double x) {
        return axis.at((x - area.getX()) / area.getWidth());
    }

    double score(double y) {
        return PlotRange.snap(ResponseCurves.clamp((area.getMaxY() - y) / area.getHeight()), 0.01);
    }

    Point2D at(CurveHandle handle) {
        return new Point2D.Double(x(handle.x()), y(handle.y()));
    }

    boolean shows(CurveHandle handle) {
        return Math.abs(axis.shareOf(handle.x()) - 0.5) <= 0.501;
    }

    /** Returns the index of the nearest handle within the hit radius, or -1. */
    int handleNear(List<CurveHandle> handles, Point2D point) {
        return IntStream.range(0, handles.size())
                .boxed()
                .filter(i -> shows(handles.get(i)) && at(handles.get(i)).distance(point) <= HIT_RADIUS)
                .min(Comparator.comparingDouble(i -> at(handles.get(i)).distance(point)))
                .orElse(-1);
    }
}
