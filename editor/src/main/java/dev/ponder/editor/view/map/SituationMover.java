package dev.ponder.editor.view.map;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.workspace.PinnedValues;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.Situation;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Moves the situation about a plane: by trying values in a scenario, and by pinning them for a game's agent. */
final class SituationMover {
    private final Workspace workspace;
    private @Nullable Preview beforeDrag;

    SituationMover(Workspace workspace) {
        this.workspace = workspace;
    }

    boolean isDragging() {
        return beforeDrag != null;
    }

    void startDrag() {
        workspace.commitPendingEdit();
        beforeDrag = workspace.now().preview();
    }

    void endDrag() {
        beforeDrag = null;
    }

    void cancelDrag() {
        Preview before = beforeDrag;
        beforeDrag = null;
        if (before != null && before.showsGame()) {
            workspace.pin(pins -> before.debugSources().pins());
        } else if (before != null) {
            workspace.trySituation(tried -> before.situation(workspace.now().design()));
        }
    }

    void moveTo(MapCoordinates plane, Point2D positions) {
        InputAxis up = plane.slice().yAxis();
        turn(
                up == null
                        ? Map.of(plane.slice().xAxis(), positions.getX())
                        : Map.of(plane.slice().xAxis(), positions.getX(), up, positions.getY()));
    }

    void nudge(AxisScale scale, int steps) {
        turn(Map.of(scale.dial(), scale.nudged(scale.dial().in(workspace.now().situation()), steps)));
    }

    private void turn(Map<InputAxis, Double> positions) {
        List<InputAxis> dials = positions.keySet().stream()
                .sorted(Comparator.comparing(InputAxis::name))
                .toList();
        Situation situation = workspace.now().situation();
        PinnedValues pins = workspace.now().preview().debugSources().pins();
        for (InputAxis dial : dials) {
            double position = requireNonNull(positions.get(dial));
            pins = pins.with(
                    new PinnedValues.Key(dial.target(), dial.input().name()), dial.valueAt(situation, position));
            situation = dial.setPosition(situation, position);
        }
        PinnedValues pinned = pins;
        Situation tried = situation;
        if (workspace.now().preview().showsGame()) {
            workspace.pin(before -> pinned);
        } else {
            workspace.trySituation(before -> tried);
        }
    }
}
