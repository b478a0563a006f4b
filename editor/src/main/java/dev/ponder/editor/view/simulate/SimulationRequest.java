package dev.ponder.editor.view.simulate;

import dev.ponder.design.Expectation;
import dev.ponder.design.Section;
import dev.ponder.design.SimulationSettings;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.simulation.RunSamples;
import dev.ponder.editor.simulation.Simulation;
import dev.ponder.situation.Situation;
import java.util.List;

/**
 * All that a simulation on screen depends on.
 *
 * @param scenario its position, by which another scenario's results are told apart
 * @param lanes the scenario's own character first, and then those that it is compared with
 * @param dragged whether the design is that of a drag in progress
 */
record SimulationRequest(
        Scorer scorer,
        int scenario,
        List<Lane> lanes,
        SimulationSettings settings,
        Expectation expect,
        RunSamples.Request drawn,
        boolean dragged) {
    /** One character, and the situation that it starts in. */
    record Lane(String label, Situation start) {}

    /** Only the first lane is held to the scenario's expectations. */
    Simulation simulation(int lane, Runnable checkpoint) {
        return new Simulation(
                scorer, lanes.get(lane).start(), settings, lane == 0 ? expect : Expectation.NONE, checkpoint);
    }

    /** Returns whether the same things happen in both. */
    boolean playsLike(SimulationRequest other) {
        return lanes.equals(other.lanes)
                && settings.equals(other.settings)
                && scorer.design()
                        .withScenarios(List.of())
                        .equals(other.scorer.design().withScenarios(List.of()));
    }

    /** Returns whether the results of one can be drawn over those of the other. */
    boolean isComparableTo(SimulationRequest other) {
        return scenario == other.scenario
                && settings.seconds() == other.settings.seconds()
                && lanes.stream()
                        .map(Lane::label)
                        .toList()
                        .equals(other.lanes.stream().map(Lane::label).toList())
                && scorer.catalog()
                        .names(Section.TASK)
                        .equals(other.scorer.catalog().names(Section.TASK));
    }
}
