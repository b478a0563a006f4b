package dev.ponder.editor.view.map;

import static java.util.Objects.requireNonNullElse;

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

/** Where the agent on show has been on the map in the minute before, worked out off the window's thread. */
final class AgentTrail {
    private record Question(AgentTrack track, double until, MapCoordinates plane) {}

    private record Answer(List<InputAxis> dials, List<Point2D> positions) {}

    private static final int SECONDS = 60;
    private static final int MAX_POINTS = 300;
    private final FrameCache<Point2D> cache = new FrameCache<>();
    private final BackgroundWorker<Question, Answer> background;
    private @Nullable Question asked;
    private Answer answer = new Answer(List.of(), List.of());

    AgentTrail(Workspace workspace, Runnable changed) {
        background = new BackgroundWorker<>(workspace, this::trace, traced -> {
            answer = traced;
            changed.run();
        });
    }

    void follow(Preview preview, MapCoordinates plane) {
        List<StoredFrame> moments = preview.track().frames();
        StoredFrame shown = preview.storedFrame();
        if (!preview.showsGame() || moments.isEmpty()) {
            asked = null;
            return;
        }
        double until =
                requireNonNullElse(shown, moments.get(moments.size() - 1)).time();
        Question question = new Question(preview.track(), until, plane);
        if (!question.equals(asked)) {
            asked = question;
            background.ask(question);
        }
    }

    /** Returns positions on a plane, oldest first. */
    List<Point2D> on(MapCoordinates plane) {
        return asked != null && answer.dials().equals(plane.slice().axes()) ? answer.positions() : List.of();
    }

    private Answer trace(Question question) {
        MapCoordinates plane = question.plane();
        double until = question.until();
        List<InputAxis> dials = plane.slice().axes();
        List<StoredFrame> moments = TrackSampling.of(question.track(), until - SECONDS, until, MAX_POINTS).stream()
                .filter(moment -> moment.time() <= until)
                .toList();
        return new Answer(
                dials,
                cache.over(moments, dials, it -> plane.positionsIn(it.frame().situation())));
    }
}
