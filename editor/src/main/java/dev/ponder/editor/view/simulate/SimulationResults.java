package dev.ponder.editor.view.simulate;

import dev.ponder.design.Design;
import dev.ponder.editor.simulation.SimulationReport;
import java.util.List;
import java.util.stream.IntStream;

/** A report for each lane of a request. */
record SimulationResults(SimulationRequest request, List<SimulationReport> lanes) {
    static SimulationResults of(SimulationRequest request, Runnable checkpoint) {
        return new SimulationResults(
                request,
                IntStream.range(0, request.lanes().size())
                        .parallel()
                        .mapToObj(lane -> new SimulationReport(request.simulation(lane, checkpoint), request.drawn()))
                        .toList());
    }

    Design design() {
        return request.scorer().design();
    }

    double seconds() {
        return request.settings().seconds();
    }
}
