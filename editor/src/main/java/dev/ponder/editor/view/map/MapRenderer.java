package dev.ponder.editor.view.map;

import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Color;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Renders the map in the background. If the last full-quality image was slow to make, a rough one is made first. */
final class MapRenderer {
    /** Everything that an image depends on. The background colour identifies the theme. */
    private record Request(MapCoordinates coords, Color canvas) {}

    private enum Pass {
        ROUGH,
        REFINING,
        FINE
    }

    private record Job(Request request, Pass pass) {}

    private record Result(Job job, MapImage image, long nanos) {}

    static final int FINE_PIXELS = 2;
    private static final int FINE_STEPS = 256;
    private static final int ROUGH_STEPS = 33;
    private static final long QUICK_NANOS = Duration.ofMillis(80).toNanos();
    private final BackgroundWorker<Job, Result> worker;
    private final Runnable changed;
    private volatile @Nullable Request wanted;
    private @Nullable MapImage image;
    private boolean quick;

    MapRenderer(Workspace workspace, Runnable changed) {
        this.changed = changed;
        worker = new BackgroundWorker<>(workspace, this::make, this::finish);
    }

    @Nullable
    MapImage image() {
        return image;
    }

    void request(MapCoordinates coords) {
        Request request = new Request(coords, Palette.CANVAS.color());
        if (!request.equals(wanted)) {
            wanted = request;
            worker.ask(new Job(request, quick ? Pass.FINE : Pass.ROUGH));
        }
    }

    void clear() {
        wanted = null;
        image = null;
        quick = false;
    }

    /** A newer request cancels only a refining pass, so that a drag keeps getting images. */
    @SuppressWarnings("ReferenceEquality") // Compared once per sample, so it must be cheap.
    private Result make(Job job) {
        long start = System.nanoTime();
        boolean rough = job.pass() == Pass.ROUGH;
        MapImage made = MapImage.of(
                job.request().coords(),
                rough ? ROUGH_STEPS : FINE_STEPS,
                rough ? 1 : FINE_PIXELS,
                () -> job.pass() == Pass.REFINING && job.request() != wanted);
        return new Result(job, made, System.nanoTime() - start);
    }

    private void finish(Result result) {
        if (wanted == null) {
            return;
        }
        image = result.image();
        if (result.job().pass() != Pass.ROUGH) {
            quick = result.nanos() < QUICK_NANOS;
        } else if (result.job().request().equals(wanted)) {
            worker.ask(new Job(wanted, Pass.REFINING));
        }
        changed.run();
    }
}
