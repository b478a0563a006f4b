package dev.ponder.samples.world;

import java.util.List;

/**
 * How walkers get round each other. Each keeps a berth round itself, and one who comes near is pushed aside, towards
 * the edge of that berth. Only the facing test says when to stop going round: without it, two who meet follow the edge
 * of each other's berth, and so circle for ever.
 */
final class Steering {
    private static final double REACH = 1.7;
    private static final double BERTH = 0.9;

    /** How hard the push is, where the wish to get on is 1. */
    private static final double PUSH = 2;

    private Steering() {}

    /** Returns the direction to take, given the one that the walker wants. */
    static Vec steer(Walker walker, Vec wanted, double distanceToGo, List<Walker> crowd, boolean facingTest) {
        Vec pushes = Vec.ZERO;
        // Whoever is at or beyond the destination is not in the way, and may be the very reason for going there.
        double reach = Math.min(REACH, distanceToGo - Walker.RADIUS);
        for (Walker other : crowd) {
            Vec gap = walker.position().to(other.position());
            boolean near = other != walker && gap.dot(gap) < reach * Math.abs(reach);
            if (near && (!facingTest || headingsConflict(wanted, gap, other))) {
                pushes = pushes.plus(towardsEdge(walker, gap, other));
            }
        }
        return wanted.plus(pushes.atMost(1).times(PUSH)).unit();
    }

    /**
     * The facing test: the walker is heading into the other's berth, and is in front of the plane that the other faces.
     * One who stands still faces every way.
     */
    private static boolean headingsConflict(Vec heading, Vec gap, Walker other) {
        return heading.dot(gap) > distanceToEdge(gap)
                && (!other.isWalking() || other.facing().dot(gap) < 0);
    }

    private static Vec towardsEdge(Walker walker, Vec gap, Walker other) {
        // Judged by how they move relative to each other, both choose to turn the same way, and neither mirrors the
        // other.
        Vec closing = other.isWalking() ? other.facing().to(walker.facing()).unit() : walker.facing();
        // Dead ahead there is no nearer side, so everyone keeps to the right.
        double side = closing.right().dot(gap) > 0.1 ? -1 : 1;
        return gap.times(distanceToEdge(gap))
                .plus(gap.right().times(side * BERTH))
                .unit();
    }

    /** Returns the length of the tangent to the berth, which is 0 from inside it. */
    private static double distanceToEdge(Vec gap) {
        return Math.sqrt(Math.max(0, gap.dot(gap) - BERTH * BERTH));
    }
}
