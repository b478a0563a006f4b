package dev.ponder.benchmarks;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Scheduler;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/** One frame of a crowd of drones: all step, and a sixtieth get new inputs and think. */
@State(Scope.Thread)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class CrowdBenchmark {
    @Param({"10000", "100000"})
    public int size;

    private DroneAgents drones;
    private List<Agent<Object>> agents;
    private Scheduler scheduler;
    private int thinks;
    private int turn;

    @Setup
    public void spawn() {
        thinks = size / DroneAgents.FRAMES_PER_SECOND + 1;
        drones = new DroneAgents(size, 2);
        agents = drones.brain.agents();
        scheduler = Scheduler.byCount(drones.brain, thinks, 4);
    }

    static List<ReportLine> figures() throws RunnerException {
        JmhRun run = new JmhRun(CrowdBenchmark.class, 2048);
        double frame = run.clockSeconds("frame 10000");
        double large = run.clockSeconds("frame 100000");
        return List.of(
                ReportLine.ofTimes("a frame of 10,000 drones", frame, DroneAgents.FRAME_SECONDS)
                        .reaching("2 ms", frame < 0.002),
                ReportLine.ofTimeUnder("a frame of 100,000", large, 0.008),
                ReportLine.ofTimes("  beside 10,000", large, frame, 12));
    }

    @Benchmark
    public void frame() {
        for (int i = 0; i < thinks; i++) {
            drones.randomizeInputs(agents.get(turn));
            turn = (turn + 1) % size;
        }
        scheduler.update(DroneAgents.FRAME_SECONDS);
    }
}
