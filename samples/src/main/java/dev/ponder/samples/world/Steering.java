package dev.ponder.samples.world;

import java.util.List;

/**
 * How walkers get round each other: a repelling push, applied only while their headings conflict. Two who pushed
 * whenever they were near would go on pushing after they had passed, and could circle each other for ever.
 */
final class Steering {
    private static final double REACH = 1.7;
    private static final double SIDESTEP = 1.5;
    private static final double REPULSION = 0.4;

    private Steering() {}

    /** Returns the direction to take, given the one that the walker wants. */
    static Vec steer(Walker walker, Vec wanted, double distanceToGo, List<Walker> crowd) {
        Vec direction = wanted;
        // Whoever is at or beyond the destination is not in the way, and may be the very reason for going there.
        double reach = Math.min(REACH, distanceToGo - Walker.RADIUS);
        for (Walker other : crowd) {
            Vec gap = walker.position().to(other.position());
            if (other != walker && gap.dot(gap) < reach * Math.abs(reach) && headingsConflict(wanted, gap, other)) {
                direction = direction.plus(push(wanted, gap));
            }
        }
        return direction.unit();
    }

    /** The facing test: each is in front of the plane that the other faces. One who stands still faces every way. */
    static boolean headingsConflict(Vec heading, Vec gap, Walker other) {
        return heading.dot(gap) > 0 && (!other.isWalking() || other.facing().dot(gap) < 0);
    }

    private static Vec push(Vec heading, Vec gap) {
        double closeness = Math.min(1, (REACH - gap.length()) / (REACH - 2 * Walker.RADIUS));
        // Dead ahead there is no nearer side, so everyone keeps to the right.
        double side = heading.right().dot(gap) > 0.1 ? -1 : 1;
        Vec push = heading.right().times(side * SIDESTEP).plus(gap.unit().times(-REPULSION));
        return push.times(closeness * heading.dot(gap.unit()));
    }
}
