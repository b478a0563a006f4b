package dev.ponder.editor.view.simulate;

import dev.ponder.design.Effect;
import dev.ponder.design.Place;
import dev.ponder.design.Scenario;
import dev.ponder.design.SimulationEvent;
import dev.ponder.editor.edit.SimulationEdits;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.editor.workspace.Preview;
import dev.ponder.editor.workspace.ScenarioEdits;
import dev.ponder.editor.workspace.Workspace;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which event of the chosen scenario is open for editing. */
final class EventSelection {
    private final Workspace workspace;
    private final Runnable changed;
    private int scenario;
    private int event = -1;

    EventSelection(Workspace workspace, Runnable changed) {
        this.workspace = workspace;
        this.changed = changed;
    }

    /** Returns "08:00:00: threat = 1". */
    static String describe(SimulationEvent event) {
        String what = Stream.of(
                        event.remove().stream().map(id -> "removes " + id),
                        event.add().stream().map(target -> "adds " + target.id()),
                        event.effects().stream().map(Effect::text))
                .flatMap(parts -> parts)
                .collect(Collectors.joining(", "));
        return TimeText.clock(event.at()) + (event.every() == null ? "" : ", every " + TimeText.brief(event.every()))
                + ": " + (what.isEmpty() ? "nothing yet" : what);
    }

    /** Returns its position, or -1. */
    int selected() {
        Preview preview = workspace.now().preview();
        return scenario == preview.scenario()
                        && event
                                < preview.kept(workspace.now().design())
                                        .simulation()
                                        .events()
                                        .size()
                ? event
                : -1;
    }

    void select(int position) {
        workspace.commitPendingEdit();
        scenario = workspace.now().preview().scenario();
        event = position;
        changed.run();
    }

    void add(double time) {
        Place place = ScenarioEdits.keepForSimulation(workspace);
        Scenario before = workspace.now().design().scenarios().get(place.index());
        workspace.edit(
                "Add Event",
                design -> design.replace(
                        place,
                        SimulationEdits.withEvents(before, all -> all.add(SimulationEvent.NOTHING.withAt(time)))));
        select(before.simulation().events().size());
    }
}
