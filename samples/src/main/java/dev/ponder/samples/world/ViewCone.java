package dev.ponder.samples.world;

import java.util.ArrayList;
import java.util.List;

/**
 * A view cone. Tall obstacles block it.
 *
 * @param range metres
 * @param width degrees from one edge of the cone to the other
 */
public record ViewCone(double range, double width) {
    private static final int RAYS = 72;

    public boolean sees(Floor floor, Vec eye, Vec facing, Vec point) {
        Vec line = eye.to(point);
        return line.length() <= range
                && facing.dot(line.unit()) >= StrictMath.cos(Math.toRadians(width / 2))
                && floor.hasLineOfSight(eye, point);
    }

    /** Returns the outline of what is seen, starting at the eye. */
    public List<Vec> outline(Floor floor, Vec eye, Vec facing) {
        List<Vec> outline = new ArrayList<>(List.of(eye));
        double middle = facing.angle();
        for (int ray = 0; ray <= RAYS; ray++) {
            double angle = middle + Math.toRadians(width) * ((double) ray / RAYS - 0.5);
            outline.add(floor.sightEnd(eye, eye.plus(Vec.toward(angle).times(range))));
        }
        return outline;
    }
}
