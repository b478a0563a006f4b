package dev.ponder.editor.view.map;

import dev.ponder.editor.analysis.InputAxis;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.PinnedValues;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Value;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Applies a move of the map's dot: as trial values in a scenario, or as pinned values for a game's agent. */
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
            workspace.trySituation(tried -> before.situation(workspace.now().catalog()));
        }
    }

    void moveTo(MapCoordinates coords, Point2D point) {
        Map<InputAxis, Double> values =
                new TreeMap<>(Comparator.comparing(InputAxis::name).thenComparing(it -> String.valueOf(it.target())));
        values.put(coords.slice().xAxis(), point.getX());
        InputAxis yAxis = coords.slice().yAxis();
        if (yAxis != null) {
            values.put(yAxis, point.getY());
        }
        apply(values);
    }

    void nudge(AxisScale scale, int steps) {
        double now = scale.axis().in(workspace.now().catalog(), workspace.now().situation());
        apply(Map.of(scale.axis(), scale.nudged(now, steps)));
    }

    static PinnedValues.Key key(InputAxis axis) {
        return new PinnedValues.Key(axis.target(), axis.input().name());
    }

    private void apply(Map<InputAxis, Double> positions) {
        EditorState state = workspace.now();
        Situation shown = state.situation();
        PinnedValues pins = state.preview().debugSources().pins();
        for (Map.Entry<InputAxis, Double> position : positions.entrySet()) {
            InputAxis axis = position.getKey();
            Value value = axis.valueAt(state.catalog(), shown, position.getValue());
            pins = pins.with(key(axis), value);
            shown = axis.setValue(shown, value);
        }
        PinnedValues pinned = pins;
        Situation tried = shown;
        if (state.preview().showsGame()) {
            workspace.pin(before -> pinned);
        } else {
            // While a profile is edited, it is shown in place of the scenario's own, which must stay.
            workspace.trySituation(before -> tried.withProfile(before.profile()));
        }
    }
}
