package dev.ponder.editor.view.map;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Color;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Keeps a drawing up with the work, off the window's thread. If a fine one is slow to make, a rough one comes first. */
final class MapRenderer {
    /** All that a drawing depends on. The canvas stands for the theme. */
    private record Order(MapCoordinates plane, Color canvas) {}

    private enum Pass {
        ROUGH,
        REFINING,
        FINE
    }

    private record Job(Order order, Pass pass) {}

    private record Done(Job job, MapImage drawing, long nanos) {}

    static final int FINE_PIXELS = 2;
    private static final int FINE_STEPS = 256;
    private static final int ROUGH_STEPS = 33;
    private static final long QUICK_NANOS = Duration.ofMillis(80).toNanos();
    private final BackgroundWorker<Job, Done> background;
    private final Runnable changed;
    private volatile @Nullable Order wanted;
    private @Nullable MapImage drawing;
    private boolean quick;

    MapRenderer(Workspace workspace, Runnable changed) {
        this.changed = changed;
        background = new BackgroundWorker<>(workspace, this::make, this::take);
    }

    @Nullable
    MapImage drawing() {
        return drawing;
    }

    void order(MapCoordinates plane) {
        Order order = new Order(plane, Palette.CANVAS.color());
        if (!order.equals(wanted)) {
            wanted = order;
            background.ask(new Job(order, quick ? Pass.FINE : Pass.ROUGH));
        }
    }

    void clear() {
        wanted = null;
        drawing = null;
        quick = false;
    }

    /** Only refining gives way to a newer order, so that a drag never goes without pictures. */
    @SuppressWarnings("ReferenceEquality") // It is asked for every point.
    private Done make(Job job) {
        long start = System.nanoTime();
        boolean rough = job.pass() == Pass.ROUGH;
        MapImage made = MapImage.of(
                job.order().plane(),
                rough ? ROUGH_STEPS : FINE_STEPS,
                rough ? 1 : FINE_PIXELS,
                () -> job.pass() == Pass.REFINING && job.order() != wanted);
        return new Done(job, made, System.nanoTime() - start);
    }

    private void take(Done done) {
        if (wanted == null) {
            return;
        }
        drawing = done.drawing();
        if (done.job().pass() != Pass.ROUGH) {
            quick = done.nanos() < QUICK_NANOS;
        } else if (done.job().order().equals(wanted)) {
            background.ask(new Job(wanted, Pass.REFINING));
        }
        changed.run();
    }
}
