package dev.ponder.benchmarks;

import dev.ponder.runtime.Agent;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/** Drones that keep their goals, and so need not plan. Only their garbage is reported, which takes less time to measure. */
@State(Scope.Thread)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 1, time = 1)
public class GarbageBenchmark {
    private final List<Agent<Object>> agents = new DroneAgents(64, Double.POSITIVE_INFINITY).brain.agents();
    private int turn;

    static List<ReportLine> figures() throws RunnerException {
        JmhRun run = new JmhRun(GarbageBenchmark.class);
        return List.of(
                run.garbage("garbage from step", "step"),
                run.garbage("garbage from a think that need not plan", "think"));
    }

    @Benchmark
    public void think() {
        next().think();
    }

    @Benchmark
    public void step() {
        next().step(DroneAgents.FRAME_SECONDS);
    }

    private Agent<Object> next() {
        turn = (turn + 1) % agents.size();
        return agents.get(turn);
    }
}
