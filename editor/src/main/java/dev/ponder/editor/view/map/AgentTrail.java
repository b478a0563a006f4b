package dev.ponder.editor.view.map;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Design;
import dev.ponder.editor.analysis.FrameCache;
import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.analysis.TrackSampling;
import dev.ponder.editor.live.AgentTrack;
import dev.ponder.editor.live.StoredFrame;
import dev.ponder.editor.workspace.BackgroundWorker;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.Workspace;
import java.awt.geom.Point2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The selected agent's path across the map during the last minute. It is computed in the background. */
final class AgentTrail {
    private record Request(AgentTrack track, double until, MapCoordinates coords) {}

    private record Trail(List<InputAxis> axes, List<Point2D> values) {}

    private static final int SECONDS = 60;
    private static final int MAX_POINTS = 300;
    private final FrameCache<Point2D> cache = new FrameCache<>();
    private final BackgroundWorker<Request, Trail> worker;
    private @Nullable Request requested;
    private Trail trail = new Trail(List.of(), List.of());

    AgentTrail(Workspace workspace, Runnable changed) {
        worker = new BackgroundWorker<>(workspace, this::compute, computed -> {
            trail = computed;
            changed.run();
        });
    }

    void follow(Preview preview, MapCoordinates coords) {
        List<StoredFrame> frames = preview.track().frames();
        StoredFrame shown = preview.storedFrame();
        if (!preview.showsGame() || frames.isEmpty()) {
            requested = null;
            return;
        }
        double until = requireNonNullElse(shown, frames.get(frames.size() - 1)).time();
        Request request = new Request(preview.track(), until, coords);
        if (!request.equals(requested)) {
            requested = request;
            worker.ask(request);
        }
    }

    /** Returns the values of the map's axes, oldest first. */
    List<Point2D> on(MapCoordinates coords) {
        return requested != null && trail.axes().equals(coords.slice().axes()) ? trail.values() : List.of();
    }

    private Trail compute(Request request) {
        MapCoordinates coords = request.coords();
        double until = request.until();
        List<InputAxis> axes = coords.slice().axes();
        List<StoredFrame> frames = TrackSampling.of(request.track(), until - SECONDS, until, MAX_POINTS).stream()
                .filter(frame -> frame.time() <= until)
                .toList();
        Design design = coords.slice().scorer().design();
        // A value that a frame lacks comes from its profile, or from its target's kind.
        List<Object> key = List.of(axes, design.profiles(), design.kinds());
        return new Trail(
                axes, cache.over(frames, key, it -> coords.valuesIn(it.frame().situation())));
    }
}
