package dev.ponder.editor.view.map;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.analysis.Dial;
import dev.ponder.editor.workspace.Bench;
import dev.ponder.editor.workspace.Pins;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.Situation;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Moves the situation about a plane: by trying values in a scenario, and by pinning them for a game's agent. */
final class DotMover {
    private final Workspace workspace;
    private @Nullable Bench beforeDrag;

    DotMover(Workspace workspace) {
        this.workspace = workspace;
    }

    boolean isDragging() {
        return beforeDrag != null;
    }

    void startDrag() {
        workspace.settle();
        beforeDrag = workspace.now().bench();
    }

    void endDrag() {
        beforeDrag = null;
    }

    void cancelDrag() {
        Bench before = beforeDrag;
        beforeDrag = null;
        if (before != null && before.showsGame()) {
            workspace.pin(pins -> before.footage().pins());
        } else if (before != null) {
            workspace.trySituation(tried -> before.situation(workspace.now().design()));
        }
    }

    void moveTo(Plane plane, Point2D positions) {
        Dial up = plane.slice().up();
        turn(
                up == null
                        ? Map.of(plane.slice().across(), positions.getX())
                        : Map.of(plane.slice().across(), positions.getX(), up, positions.getY()));
    }

    void nudge(Scale scale, int steps) {
        turn(Map.of(scale.dial(), scale.nudged(scale.dial().in(workspace.now().situation()), steps)));
    }

    private void turn(Map<Dial, Double> positions) {
        List<Dial> dials = positions.keySet().stream()
                .sorted(Comparator.comparing(Dial::name))
                .toList();
        Situation situation = workspace.now().situation();
        Pins pins = workspace.now().bench().footage().pins();
        for (Dial dial : dials) {
            double position = requireNonNull(positions.get(dial));
            pins = pins.with(new Pins.Key(dial.target(), dial.input().name()), dial.valueAt(situation, position));
            situation = dial.turned(situation, position);
        }
        Pins pinned = pins;
        Situation tried = situation;
        if (workspace.now().bench().showsGame()) {
            workspace.pin(before -> pinned);
        } else {
            workspace.trySituation(before -> tried);
        }
    }
}
