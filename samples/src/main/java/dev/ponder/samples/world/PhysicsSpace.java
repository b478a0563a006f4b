package dev.ponder.samples.world;

import java.util.ArrayList;
import java.util.List;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.World;

/** The physics of a world: obstacles and walkers, simulated by dyn4j with a fixed timestep. */
public final class PhysicsSpace {
    public static final int STEPS_PER_SECOND = 60;

    /** The length of a step, in seconds. */
    public static final double STEP = 1.0 / STEPS_PER_SECOND;

    private final World<Body> physics = new World<>();
    private final List<Walker> walkers = new ArrayList<>();
    private final List<Body> solids = new ArrayList<>();
    private Floor floor;
    private Pathfinder paths;
    private boolean facingTest = true;

    PhysicsSpace(Floor floor) {
        this.floor = floor;
        paths = new Pathfinder(floor, Walker.RADIUS);
        physics.setGravity(0, 0);
        physics.getSettings().setStepFrequency(STEP);
        physics.getSettings().setAtRestDetectionEnabled(false);
        // A walker moves only centimetres in a step, so it cannot tunnel through a wall.
        physics.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        addSolids();
    }

    /** Replaces the obstacles while the world runs. Every walker then finds a new path. */
    public void setFloor(Floor floor) {
        this.floor = floor;
        paths = new Pathfinder(floor, Walker.RADIUS);
        solids.forEach(physics::removeBody);
        solids.clear();
        addSolids();
        walkers.forEach(walker -> walker.usePaths(paths));
    }

    /** Switches the facing test of the steering off or on, to show what it is for. */
    public void setFacingTest(boolean on) {
        facingTest = on;
    }

    public boolean hasFacingTest() {
        return facingTest;
    }

    public Floor floor() {
        return floor;
    }

    public Pathfinder paths() {
        return paths;
    }

    public Walker addWalker(Vec position, Vec facing) {
        Walker walker = new Walker(paths, position, facing);
        walkers.add(walker);
        physics.addBody(walker.body());
        return walker;
    }

    public void removeWalker(Walker walker) {
        walkers.remove(walker);
        physics.removeBody(walker.body());
    }

    void step() {
        walkers.forEach(walker -> walker.beforePhysics(walkers, facingTest));
        physics.step(1);
        walkers.forEach(Walker::afterPhysics);
    }

    private void addSolids() {
        floor.obstacles().forEach(this::addSolid);
        Box room = floor.room();
        Box outside = room.grown(1);
        addSolid(new Box(outside.left(), outside.top(), outside.right(), room.top()));
        addSolid(new Box(outside.left(), room.bottom(), outside.right(), outside.bottom()));
        addSolid(new Box(outside.left(), room.top(), room.left(), room.bottom()));
        addSolid(new Box(room.right(), room.top(), outside.right(), room.bottom()));
    }

    private void addSolid(Box box) {
        Body body = new Body();
        body.addFixture(Geometry.createRectangle(box.width(), box.height())).setFriction(0);
        body.setMass(MassType.INFINITE);
        body.translate(box.centre().x(), box.centre().y());
        solids.add(body);
        physics.addBody(body);
    }
}
