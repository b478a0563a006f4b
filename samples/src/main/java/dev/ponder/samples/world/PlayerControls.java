package dev.ponder.samples.world;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** The player's keys and mouse. The window's thread writes them, and the world takes them in at the start of a step. */
public final class PlayerControls {
    /** Game seconds without input, after which the agent controls the character again. */
    private static final double IDLE_TIMEOUT_SECONDS = 20;

    private final Queue<PlayerEvent> events = new ConcurrentLinkedQueue<>();
    private volatile Vec steering = Vec.ZERO;
    private volatile Vec pointer = Vec.ZERO;
    private double idle = IDLE_TIMEOUT_SECONDS;

    public void send(PlayerEvent event) {
        events.add(event);
    }

    public void steer(Vec direction) {
        steering = direction.unit();
    }

    public void point(Vec at) {
        pointer = at;
    }

    /** Returns the direction of the held keys, with a length of 1, or zero. */
    public Vec steering() {
        return steering;
    }

    public Vec pointer() {
        return pointer;
    }

    /** Returns whether a person is playing. Steering or a key starts that; a click alone may only be selecting someone. */
    public boolean isPlaying() {
        return idle < IDLE_TIMEOUT_SECONDS;
    }

    void step(Consumer<PlayerEvent> world) {
        idle = steering.length() > 0 ? 0 : idle + PhysicsSpace.STEP;
        for (PlayerEvent event = events.poll(); event != null; event = events.poll()) {
            if (event instanceof PlayerEvent.Key || isPlaying()) {
                idle = 0;
            }
            world.accept(event);
        }
    }
}
