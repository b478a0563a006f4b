package dev.ponder.samples.world;

import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;

/** A character's movement: a circular physics body that follows a path and avoids other walkers. */
public final class Walker {
    public static final double RADIUS = 0.3;

    private static final double ACCELERATION = 12;
    private static final double TURN_RATE = 7;
    private static final double CORNER_REACHED = 0.15;
    private static final int STEPS_BETWEEN_SEARCHES = 15;
    private static final int STEPS_UNTIL_STUCK = 3 * PhysicsSpace.STEPS_PER_SECOND;
    private static final double MIN_PROGRESS = 0.5;
    /** Any faster, and a body could be forced through a wall. */
    private static final double MAX_PUSH_SPEED = 7;

    /** The state of a call to {@link #walkTo}. */
    public enum Progress {
        WALKING,
        ARRIVED,
        BLOCKED
    }

    private final Body body = new Body();
    private Pathfinder paths;
    private Vec position;
    private Vec facing;
    private Vec wantedFacing;
    private List<Vec> path = List.of();
    private double speed;
    private int stepsUntilSearch;
    private Vec lastProgress;
    private int stepsWithoutProgress;

    Walker(Pathfinder paths, Vec position, Vec facing) {
        this.paths = paths;
        this.position = position;
        this.facing = facing;
        wantedFacing = facing;
        lastProgress = position;
        body.addFixture(Geometry.createCircle(RADIUS)).setFriction(0);
        body.setMass(MassType.FIXED_ANGULAR_VELOCITY);
        body.translate(position.x(), position.y());
    }

    public Vec position() {
        return position;
    }

    public Vec facing() {
        return facing;
    }

    public Vec velocity() {
        return new Vec(body.getLinearVelocity().x, body.getLinearVelocity().y);
    }

    /** Returns the points still to be walked to. */
    public List<Vec> path() {
        return path;
    }

    public boolean isWalking() {
        return !path.isEmpty();
    }

    /**
     * Walks until it is within some distance of a destination, which may move. Call it at each step; the walker stops
     * when it has arrived, has no way to go or has been stuck for three seconds.
     */
    public Progress walkTo(Vec destination, double speed, double within) {
        this.speed = speed;
        if (path.isEmpty() || stepsUntilSearch <= 0) {
            path = paths.find(position, destination);
            stepsUntilSearch = STEPS_BETWEEN_SEARCHES;
        }
        boolean arrived = path.size() == 1 && position.distance(destination) <= within;
        if (arrived || path.isEmpty() || stepsWithoutProgress > STEPS_UNTIL_STUCK) {
            stop();
            return arrived ? Progress.ARRIVED : Progress.BLOCKED;
        }
        return Progress.WALKING;
    }

    public void stop() {
        path = List.of();
        lastProgress = position;
        stepsWithoutProgress = 0;
    }

    /** Turns to a point, unless it is walking. */
    public void face(Vec point) {
        wantedFacing = position.to(point);
    }

    /** Sets its velocity. Its own acceleration then slows it down again. */
    public void push(Vec velocity) {
        Vec limited = velocity.clampLength(MAX_PUSH_SPEED);
        body.setLinearVelocity(limited.x(), limited.y());
    }

    void usePaths(Pathfinder paths) {
        this.paths = paths;
        stepsUntilSearch = 0;
    }

    Body body() {
        return body;
    }

    void beforePhysics(List<Walker> crowd, boolean facingTest) {
        Vec wanted = isWalking() ? follow(crowd, facingTest) : Vec.ZERO;
        Vec velocity = velocity().plus(velocity().to(wanted).clampLength(ACCELERATION * PhysicsSpace.STEP));
        body.setLinearVelocity(velocity.x(), velocity.y());
    }

    void afterPhysics() {
        position = new Vec(
                body.getTransform().getTranslationX(), body.getTransform().getTranslationY());
        double turn = new Vec(facing.dot(wantedFacing), facing.right().dot(wantedFacing)).angle();
        if (Math.abs(turn) > 1e-3) {
            facing = Vec.toward(facing.angle() + turn * TURN_RATE * PhysicsSpace.STEP);
        }
        if (position.distance(lastProgress) > MIN_PROGRESS) {
            lastProgress = position;
            stepsWithoutProgress = 0;
        }
    }

    private Vec follow(List<Walker> crowd, boolean facingTest) {
        stepsUntilSearch--;
        stepsWithoutProgress++;
        while (path.size() > 1 && position.distance(path.get(0)) < CORNER_REACHED) {
            path = path.subList(1, path.size());
        }
        Vec ahead = position.to(path.get(0));
        double toGo = path.size() == 1 ? ahead.length() : Double.POSITIVE_INFINITY;
        wantedFacing = Steering.steer(this, ahead.unit(), toGo, crowd, facingTest);
        return wantedFacing.times(Math.min(speed, 5 * toGo));
    }
}
