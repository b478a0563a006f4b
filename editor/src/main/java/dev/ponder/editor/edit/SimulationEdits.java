package dev.ponder.editor.edit;

import dev.ponder.design.Design;
import dev.ponder.design.Expectation;
import dev.ponder.design.Input;
import dev.ponder.design.Scenario;
import dev.ponder.design.SimulationEvent;
import dev.ponder.design.TaskSimulation;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.program.InputType;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Edits of what a simulation reads. */
public final class SimulationEdits {
    private SimulationEdits() {}

    /** Returns whether a design says how anything changes with time. */
    public static boolean simulates(Design design) {
        return design.inputs().stream().anyMatch(input -> input.drift() != null)
                || design.tasks().stream().anyMatch(task -> !task.simulation().equals(TaskSimulation.NONE))
                || design.scenarios().stream()
                        .anyMatch(scenario ->
                                scenario.simulate() != null || scenario.expect().needsSimulation());
    }

    /** Returns whether drift and rates can change an input. */
    public static boolean canDrift(Input input) {
        return input.type() == InputType.NUMBER && !input.isDerived();
    }

    /** Returns a rate at which an input crosses its range in that many seconds. */
    public static String crossing(Input input, double seconds) {
        return Decimals.exact(Rounding.significant(input.max() - input.min(), 6)) + " / " + Decimals.exact(seconds);
    }

    /** Returns a first duration for a task: a round one, of which some dozens fit in a simulation of that length. */
    public static String firstDuration(double seconds) {
        return Decimals.exact(seconds >= 12 * TimeText.HOUR ? TimeText.HOUR / 2 : PlotRange.roundStep(seconds / 50));
    }

    /** Sets or, with null, drops the expected time of a goal. */
    public static Scenario withTime(Scenario scenario, String goal, Expectation.@Nullable Bounds range) {
        List<Expectation.Bounds> times = new ArrayList<>(scenario.expect().time());
        int known = Names.indexOf(times.stream().map(Expectation.Bounds::goal).toList(), goal);
        times.removeIf(old -> Names.same(old.goal(), goal));
        if (range != null) {
            times.add(known < 0 ? times.size() : known, range);
        }
        return scenario.withExpect(scenario.expect().withTime(times));
    }

    public static Scenario withEvents(Scenario scenario, Consumer<List<SimulationEvent>> change) {
        List<SimulationEvent> events = new ArrayList<>(scenario.simulation().events());
        change.accept(events);
        return scenario.withSimulate(scenario.simulation().withEvents(events));
    }
}
