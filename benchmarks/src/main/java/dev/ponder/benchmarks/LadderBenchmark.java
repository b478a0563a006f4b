package dev.ponder.benchmarks;

import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Brain;
import dev.ponder.runtime.Handle;
import dev.ponder.runtime.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Takes a goal up and drops it. The goal is a compound of ten abstract tasks, each with a first option that cannot start and a second
 * that needs the effect of the one before.
 */
@State(Scope.Thread)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class LadderBenchmark {
    private static final int RUNGS = 10;
    private static final int WINGS = RUNGS + 1;

    private final Brain<Object> brain = Brain.parse(design()).action("Work", run -> Outcome.SUCCESS);
    private final Handle<Boolean> keen = brain.flag("keen");
    private final Agent<Object> agent = brain.spawn("climber", this);
    private final PlainDecomposer.Task network = network();
    private final boolean[] state = new boolean[WINGS + 1];

    static List<ReportLine> figures() throws RunnerException {
        JmhRun run = new JmhRun(LadderBenchmark.class);
        return List.of(
                ReportLine.ofTimes(
                        "a ladder of ten choices, beside a plain decomposer",
                        run.processorSeconds("ponder"),
                        run.processorSeconds("plain"),
                        2),
                run.garbage("  its garbage", "ponder"));
    }

    @Setup
    public void checkThePlans() {
        state[0] = true;
        Brain<Object> climbing = Brain.parse(design());
        List<String> steps = new ArrayList<>();
        climbing.action("Work", run -> {
            run.agent().set(climbing.flag("rung" + (steps.size() + 1)), steps.add(run.task()));
            return Outcome.SUCCESS;
        });
        Agent<Object> climber = climbing.spawn("climber", this);
        climber.set(climbing.flag("keen"), true);
        climber.think();
        while (climber.currentGoal() != null) {
            climber.step(1);
        }
        if (steps.size() != RUNGS
                || !steps.equals(
                        plain().stream().map(PlainDecomposer.Primitive::name).toList())) {
            throw new IllegalStateException("the two plans differ: " + steps);
        }
    }

    @Benchmark
    public void ponder() {
        agent.set(keen, true);
        agent.think();
        agent.set(keen, false);
        agent.think();
    }

    @Benchmark
    public List<PlainDecomposer.Primitive> plain() {
        return PlainDecomposer.plan(network, state);
    }

    static String design() {
        List<String> inputs = new ArrayList<>(List.of(
                PlanningDesigns.flag("keen"),
                PlanningDesigns.flag("wings"),
                "{'name': 'rung0', 'type': 'boolean', 'default': true}"));
        List<String> tasks = new ArrayList<>();
        List<String> steps = new ArrayList<>();
        for (int i = 1; i <= RUNGS; i++) {
            inputs.add(PlanningDesigns.flag("rung" + i));
            steps.add("'Rise" + i + "'");
            tasks.add("""
                    {'name': 'Rise#', 'kind': 'abstract', 'options': ['Fly#', 'Climb#']},
                    {'name': 'Fly#', 'action': 'Work', 'pre': [{'input': 'wings'}], 'effects': [{'input': 'rung#', 'set': true}]},
                    {'name': 'Climb#', 'action': 'Work', 'pre': [{'input': 'rung%s'}], 'effects': [{'input': 'rung#', 'set': true}]}""".formatted(i - 1).replace("#", String.valueOf(i)));
        }
        tasks.add("{'name': 'Ascend', 'kind': 'compound', 'steps': %s, 'score': {'of': [{'input': 'keen'}]}}"
                .formatted(steps));
        return PlanningDesigns.json(inputs, tasks);
    }

    private static PlainDecomposer.Task network() {
        return new PlainDecomposer.Sequence(IntStream.rangeClosed(1, RUNGS)
                .<PlainDecomposer.Task>mapToObj(i -> new PlainDecomposer.Selector(List.of(
                        new PlainDecomposer.Primitive("Fly" + i, now -> now[WINGS], now -> now[i] = true),
                        new PlainDecomposer.Primitive("Climb" + i, now -> now[i - 1], now -> now[i] = true))))
                .toList());
    }
}
