package dev.ponder.samples.world;

import java.awt.geom.Rectangle2D;
import java.util.List;

/** An axis-aligned rectangle on the floor, in metres. */
public record Box(double left, double top, double right, double bottom) {
    public static Box at(double left, double top, double width, double height) {
        return new Box(left, top, left + width, top + height);
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public Vec centre() {
        return new Vec((left + right) / 2, (top + bottom) / 2);
    }

    public Box grown(double margin) {
        return new Box(left - margin, top - margin, right + margin, bottom + margin);
    }

    public Box moved(Vec by) {
        return at(left + by.x(), top + by.y(), width(), height());
    }

    public boolean contains(Vec point) {
        return point.x() > left && point.x() < right && point.y() > top && point.y() < bottom;
    }

    public Rectangle2D shape() {
        return new Rectangle2D.Double(left, top, width(), height());
    }

    List<Vec> corners() {
        return List.of(new Vec(left, top), new Vec(right, top), new Vec(right, bottom), new Vec(left, bottom));
    }

    /** Returns the point of this box that is nearest to another. */
    public Vec clamp(Vec point) {
        return new Vec(Math.max(left, Math.min(right, point.x())), Math.max(top, Math.min(bottom, point.y())));
    }

    /** Returns the projections of an inner point onto the four sides. */
    List<Vec> exits(Vec inside) {
        return List.of(
                new Vec(left, inside.y()),
                new Vec(right, inside.y()),
                new Vec(inside.x(), top),
                new Vec(inside.x(), bottom));
    }

    /**
     * A ray cast by the slab method. Returns the fraction of the segment before it hits this box, or 1 if it misses.
     */
    double raycast(Vec from, Vec to) {
        // Early out: most segments lie wholly to one side.
        if ((from.x() < left && to.x() < left)
                || (from.x() > right && to.x() > right)
                || (from.y() < top && to.y() < top)
                || (from.y() > bottom && to.y() > bottom)) {
            return 1;
        }
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        // A line parallel to two sides divides by zero. The infinities that result give the right answer.
        double x1 = (left - from.x()) / dx;
        double x2 = (right - from.x()) / dx;
        double y1 = (top - from.y()) / dy;
        double y2 = (bottom - from.y()) / dy;
        double enters = Math.max(0, Math.max(Math.min(x1, x2), Math.min(y1, y2)));
        double leaves = Math.min(1, Math.min(Math.max(x1, x2), Math.max(y1, y2)));
        return enters < leaves ? enters : 1;
    }
}
