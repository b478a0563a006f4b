package dev.ponder.samples.world;

import java.util.List;

/**
 * Local avoidance. Each walker has a circle of personal space, and one that comes near is steered along its tangent.
 * The facing test ends that steering: without it, two walkers that meet would circle each other for ever.
 */
final class Steering {
    private static final double REACH = 1.7;
    private static final double PERSONAL_SPACE = 0.9;

    /** The weight of avoidance, where the wanted direction has weight 1. */
    private static final double PUSH = 2;

    private Steering() {}

    /** Returns the direction to take, given the one that the walker wants. */
    static Vec steer(Walker walker, Vec wanted, double distanceToGo, List<Walker> crowd, boolean facingTest) {
        Vec pushes = Vec.ZERO;
        // Ignore walkers at or beyond the destination: one of them may be the destination.
        double reach = Math.min(REACH, distanceToGo - Walker.RADIUS);
        for (Walker other : crowd) {
            Vec gap = walker.position().to(other.position());
            boolean near = other != walker && gap.dot(gap) < reach * Math.abs(reach);
            if (near && (!facingTest || headingsConflict(wanted, gap, other))) {
                pushes = pushes.plus(towardsEdge(walker, gap, other));
            }
        }
        return wanted.plus(pushes.clampLength(1).times(PUSH)).unit();
    }

    /**
     * The facing test: the walker is heading into the other's space, and is in front of it. A standing walker counts as
     * facing every way.
     */
    private static boolean headingsConflict(Vec heading, Vec gap, Walker other) {
        return heading.dot(gap) > distanceToEdge(gap)
                && (!other.isWalking() || other.facing().dot(gap) < 0);
    }

    private static Vec towardsEdge(Walker walker, Vec gap, Walker other) {
        // Using their relative motion makes both turn the same way, so they do not mirror each other.
        Vec closing = other.isWalking() ? other.facing().to(walker.facing()).unit() : walker.facing();
        // Dead ahead there is no nearer side, so everyone keeps to the right.
        double side = closing.right().dot(gap) > 0.1 ? -1 : 1;
        return gap.times(distanceToEdge(gap))
                .plus(gap.right().times(side * PERSONAL_SPACE))
                .unit();
    }

    /** Returns the length of the tangent to the other's personal space, or 0 from inside it. */
    private static double distanceToEdge(Vec gap) {
        return Math.sqrt(Math.max(0, gap.dot(gap) - PERSONAL_SPACE * PERSONAL_SPACE));
    }
}
