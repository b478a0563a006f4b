package dev.ponder.benchmarks;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Scheduler;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/** One frame of 10,000 drones: all step, and a sixtieth get new inputs and think. */
@State(Scope.Thread)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class CrowdBenchmark {
    private static final int AGENTS = 10_000;
    private static final int THINKS = AGENTS / DroneAgents.FRAMES_PER_SECOND + 1;

    private final DroneAgents drones = new DroneAgents(AGENTS, 2);
    private final List<Agent<Object>> agents = drones.brain.agents();
    private final Scheduler scheduler = Scheduler.byCount(drones.brain, THINKS, 4);
    private int turn;

    static List<ReportLine> figures() throws RunnerException {
        double frame = new JmhRun(CrowdBenchmark.class).clockSeconds("frame");
        return List.of(ReportLine.ofTimes("a frame of 10,000 drones", frame, DroneAgents.FRAME_SECONDS)
                .reaching("2 ms", frame < 0.002));
    }

    @Benchmark
    public void frame() {
        for (int i = 0; i < THINKS; i++) {
            drones.randomizeInputs(agents.get(turn));
            turn = (turn + 1) % AGENTS;
        }
        scheduler.update(DroneAgents.FRAME_SECONDS);
    }
}
