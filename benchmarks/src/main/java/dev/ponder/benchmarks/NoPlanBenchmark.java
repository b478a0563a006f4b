package dev.ponder.benchmarks;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Outcome;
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

/** A think among goals that all have no plan, after a change to a number that they all depend on. */
@State(Scope.Thread)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class NoPlanBenchmark {
    @Param({"200", "2000"})
    public int goals;

    private Agent<Object> agent;
    private Handle<Double> gold;
    private int turn;

    static List<ReportLine> figures() throws RunnerException {
        JmhRun run = new JmhRun(NoPlanBenchmark.class);
        return List.of(ReportLine.ofTimes(
                "2,000 goals with no plan, beside 200",
                run.processorSeconds("think 2000"),
                run.processorSeconds("think 200"),
                12));
    }

    @Setup
    public void spawn() {
        Brain<Object> brain =
                Brain.parse(PlanningDesigns.goalsWithNoPlan(goals)).action("Work", run -> Outcome.RUNNING);
        gold = brain.number("gold");
        agent = brain.spawn("a", this);
        agent.set(brain.flag("keen"), true);
    }

    @Benchmark
    public void think() {
        turn = (turn + 1) % 10;
        agent.set(gold, turn);
        agent.think();
    }
}
