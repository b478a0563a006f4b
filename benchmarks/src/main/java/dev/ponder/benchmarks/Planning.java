package dev.ponder.benchmarks;

import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.former.plan.Plan;
import dev.ponder.former.plan.Planner;
import dev.ponder.former.plan.Request;
import dev.ponder.former.score.Scorer;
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
 * Finds ten steps among 100 tasks, by helpers alone. The goal needs the last of nine stages, and each stage the one before. A stage has
 * eleven tasks: three that reach it at different costs, two that would with a tool that nobody has, and six that do something else.
 */
@State(Scope.Thread)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class Planning {
    private static final int STAGES = 9;

    private final Planner planner =
            new Planner(new Scorer(DesignJson.read(new JsonText("the design", design()).value())));
    private final Request request = new Request(0, planner.scorer().layout().newFacts(), null);

    static List<Figure> figures() throws RunnerException {
        return List.of(Figure.ofTimeUnder(
                "a plan of 10 steps among 100 tasks", new JmhRun(Planning.class).clockSeconds("plan"), 100e-6));
    }

    @Setup
    public void checkThePlan() {
        List<String> cheapest = IntStream.rangeClosed(1, STAGES + 1)
                .mapToObj(stage -> stage > STAGES ? "Goal" : "Way" + stage + "-1")
                .toList();
        if (planner.scorer().design().tasks().size() != 100 || !plan().steps().equals(cheapest)) {
            throw new IllegalStateException("it is not the plan of ten steps among 100 tasks: " + plan().steps());
        }
    }

    @Benchmark
    public Plan plan() {
        return planner.plan(request);
    }

    private static String design() {
        List<String> inputs =
                new ArrayList<>(List.of(flag("tool"), "{'name': 'stage0', 'type': 'boolean', 'default': true}"));
        List<String> tasks =
                new ArrayList<>(List.of("{'name': 'Goal', 'score': {}, 'pre': [{'input': 'stage" + STAGES + "'}]}"));
        for (int stage = 1; stage <= STAGES; stage++) {
            inputs.add(flag("stage" + stage));
            inputs.add(flag("aside" + stage));
            for (int way = 1; way <= 11; way++) {
                boolean needsTool = way == 4 || way == 5;
                tasks.add(
                        "{'name': 'Way%s-%s', 'cost': %s, 'pre': [{'input': 'stage%s'}%s], 'post': [{'input': '%s%s'}]}"
                                .formatted(
                                        stage,
                                        way,
                                        way <= 3 ? way : 1,
                                        stage - 1,
                                        needsTool ? ", {'input': 'tool'}" : "",
                                        way <= 5 ? "stage" : "aside",
                                        stage));
            }
        }
        return "{'format': 1, 'inputs': %s, 'tasks': %s}"
                .formatted(inputs, tasks)
                .replace('\'', '"');
    }

    private static String flag(String name) {
        return "{'name': '" + name + "', 'type': 'boolean'}";
    }
}
