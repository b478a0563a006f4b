package dev.ponder.samples;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.LiveServer;
import dev.ponder.samples.window.PlaybackSettings;
import dev.ponder.samples.window.WorldWindow;
import dev.ponder.samples.world.PhysicsSpace;
import dev.ponder.samples.world.QuickSave;
import dev.ponder.samples.world.World;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The fixed-timestep game loop. The speed setting changes how often it steps, never the step's length, so a run plays
 * out the same at any speed.
 */
final class GameLoop {
    private static final long NANOS_PER_STEP = TimeUnit.SECONDS.toNanos(1) / PhysicsSpace.STEPS_PER_SECOND;

    /** After a longer stall, such as a laptop's sleep, the lost time is dropped and not caught up. */
    private static final long MAX_LAG = TimeUnit.SECONDS.toNanos(1);

    private final World<?> world;
    private final LiveServer live;
    private final PlaybackSettings playback;
    private final @Nullable WorldWindow window;
    private @Nullable QuickSave saved;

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
            // A single step from the editor runs even while the window's own Pause is on.
            boolean paused = !live.beginFrame() || (playback.isPaused() && !live.isPaused());
            if (!paused) {
                world.step();
            }
            forwardClick();
            saveOrLoad();
            if (window != null && window.wantsSnapshot()) {
                window.show(world.snapshot(live.selected()), live.isPaused());
            }
            if (paused || !fast) {
                due = Math.max(due, System.nanoTime() - MAX_LAG) + (long) (NANOS_PER_STEP / playback.speed());
                LockSupport.parkNanos(due - System.nanoTime());
            }
        }
    }

    private void forwardClick() {
        String id = playback.takeClicked();
        Agent<?> clicked = id == null ? null : world.brain().agent(id);
        if (clicked != null) {
            live.select(clicked);
        }
    }

    private void saveOrLoad() {
        Boolean save = playback.takeSaveOrLoad();
        String outcome = null;
        if (Boolean.TRUE.equals(save)) {
            saved = new QuickSave(world);
            outcome = "Saved";
        } else if (save != null && saved != null) {
            saved.load();
            outcome = "Loaded";
        } else if (save != null) {
            outcome = "Nothing is saved yet";
        }
        if (outcome != null && window != null) {
            window.flash(outcome);
        }
    }
}
