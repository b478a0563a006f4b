package dev.ponder.editor.view.map;

import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.workspace.PinnedValues;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.Situation;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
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
        Map<InputAxis, Double> values = new TreeMap<>(Comparator.comparing(InputAxis::name));
        values.put(plane.slice().xAxis(), positions.getX());
        if (up != null) {
            values.put(up, positions.getY());
        }
        turn(values);
    }

    void nudge(AxisScale scale, int steps) {
        turn(Map.of(scale.dial(), scale.nudged(scale.dial().in(workspace.now().situation()), steps)));
    }

    static PinnedValues.Key key(InputAxis dial) {
        return new PinnedValues.Key(dial.target(), dial.input().name());
    }

    private void turn(Map<InputAxis, Double> positions) {

        Situation situation = workspace.now().situation();
        PinnedValues pins = workspace.now().preview().debugSources().pins();
        for (Map.Entry<InputAxis, Double> position : positions.entrySet()) {
            InputAxis dial = position.getKey();
            pins = pins.with(key(dial), dial.valueAt(situation, position.getValue()));
            situation = dial.setPosition(situation, position.getValue());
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
