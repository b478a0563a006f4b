package dev.ponder.editor.view.simulate;

import dev.ponder.design.Design;
import dev.ponder.editor.simulation.SimulationReport;
import java.util.List;
import java.util.stream.IntStream;

/** A report for each lane of a request. */
record SimulationResults(SimulationRequest request, List<SimulationReport> lanes) {
    static SimulationResults of(SimulationRequest request, Runnable checkpoint) {
        // A drag needs a core for the window, so on a machine with two the runs get one.
        boolean everyCore = !request.dragged() || Runtime.getRuntime().availableProcessors() > 2;
        IntStream lanes = IntStream.range(0, request.lanes().size());
        return new SimulationResults(
                request,
                (everyCore ? lanes.parallel() : lanes)
                        .mapToObj(lane ->
                                new SimulationReport(request.simulation(lane, checkpoint), request.drawn(), everyCore))
                        .toList());
    }

    Design design() {
        return request.scorer().design();
    }

    double seconds() {
        return request.settings().seconds();
    }
}
