package dev.ponder.samples;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.LiveServer;
import dev.ponder.samples.window.PlaybackSettings;
import dev.ponder.samples.window.WorldWindow;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.World;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Steps a world in time with the clock. Speed changes how often it steps and never by how much, so the run is the same. */
final class GameLoop {
    private static final long NANOS_PER_STEP = TimeUnit.SECONDS.toNanos(1) / PhysicsSpace.STEPS_PER_SECOND;

    /** After a longer stall, such as a laptop's sleep, the world carries on from where it was instead of racing. */
    private static final long MAX_LAG = TimeUnit.SECONDS.toNanos(1);

    private final World<?> world;
    private final LiveServer live;
    private final PlaybackSettings playback;
    private final @Nullable WorldWindow window;

    GameLoop(World<?> world, LiveServer live, PlaybackSettings playback, @Nullable WorldWindow window) {
        this.world = world;
        this.live = live;
        this.playback = playback;
        this.window = window;
    }

    void run(double seconds, boolean fast) {
        long due = System.nanoTime();
        while (world.time() < seconds
                && !playback.isClosed()
                && !Thread.currentThread().isInterrupted()) {
            // An editor's step goes through even if the window's own Pause is down.
            boolean paused = !live.beginFrame() || (playback.isPaused() && !live.isPaused());
            if (!paused) {
                world.step();
            }
            passOnClick();
            if (window != null && window.wantsSnapshot()) {
                window.show(world.snapshot(), live.isPaused());
            }
            if (paused || !fast) {
                due = Math.max(due, System.nanoTime() - MAX_LAG) + (long) (NANOS_PER_STEP / playback.speed());
                LockSupport.parkNanos(due - System.nanoTime());
            }
        }
    }

    private void passOnClick() {
        String id = playback.takeClicked();
        Agent<?> clicked = id == null ? null : world.brain().agent(id);
        if (clicked != null) {
            live.select(clicked);
        }
    }
}
