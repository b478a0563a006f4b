package dev.ponder.editor.view.map;

import dev.ponder.editor.analysis.Dial;
import dev.ponder.editor.analysis.MomentCache;
import dev.ponder.editor.analysis.Sampling;
import dev.ponder.editor.live.Moment;
import dev.ponder.editor.live.Track;
import dev.ponder.editor.workspace.Background;
import dev.ponder.editor.workspace.Bench;
import dev.ponder.editor.workspace.Workspace;
import java.awt.geom.Point2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the agent on show has been on the map in the minute before, worked out off the window's thread. */
final class AgentTrail {
    private record Question(Track track, double until, Plane plane) {}

    private record Answer(List<Dial> dials, List<Point2D> positions) {}

    private static final int SECONDS = 60;
    private static final int MOST_POINTS = 300;
    private final MomentCache<Point2D> cache = new MomentCache<>();
    private final Background<Question, Answer> background;
    private @Nullable Question asked;
    private Answer answer = new Answer(List.of(), List.of());

    AgentTrail(Workspace workspace, Runnable changed) {
        background = new Background<>(workspace, this::trace, traced -> {
            answer = traced;
            changed.run();
        });
    }

    void follow(Bench bench, Plane plane) {
        List<Moment> moments = bench.track().moments();
        Moment shown = bench.moment();
        Question question = !bench.showsGame() || moments.isEmpty()
                ? null
                : new Question(bench.track(), (shown != null ? shown : moments.get(moments.size() - 1)).time(), plane);
        if (question != null && !question.equals(asked)) {
            background.ask(question);
        }
        asked = question;
    }

    /** Returns positions on a plane, oldest first. */
    List<Point2D> on(Plane plane) {
        return asked != null && answer.dials().equals(plane.slice().dials()) ? answer.positions() : List.of();
    }

    private Answer trace(Question question) {
        List<Dial> dials = question.plane().slice().dials();
        List<Moment> moments =
                Sampling.of(question.track(), question.until() - SECONDS, question.until(), MOST_POINTS).stream()
                        .filter(moment -> moment.time() <= question.until())
                        .toList();
        return new Answer(
                dials,
                cache.over(
                        moments,
                        dials,
                        moment -> question.plane().positionsIn(moment.frame().situation())));
    }
}
