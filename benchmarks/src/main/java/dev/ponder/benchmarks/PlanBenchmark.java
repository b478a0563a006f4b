package dev.ponder.benchmarks;

import dev.ponder.compile.DesignLoader;
import dev.ponder.plan.Plan;
import dev.ponder.plan.PlanResult;
import dev.ponder.plan.Planner;
import dev.ponder.plan.PlanningProblem;
import dev.ponder.program.CompiledDesign;
import dev.ponder.score.Blackboard;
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
 * Finds the best plan of the workshop, and ten steps among 100 tasks, by helpers alone. There the goal needs the last of nine stages, and each stage the one before. A stage has
 * eleven tasks: three that reach it at different costs, two that would with a tool that nobody has, and six that do something else.
 */
@State(Scope.Thread)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class PlanBenchmark {
    private static final int STAGES = 9;

    private final CompiledDesign stages = compile(design());
    private final Planner stagesPlanner = new Planner(stages);
    private final PlanningProblem lastStage = new PlanningProblem().reset(0, Blackboard.ofAgent(stages), null);
    private final CompiledDesign workshop = compile(PlanningDesigns.workshop());
    private final Planner workshopPlanner = new Planner(workshop);
    private final PlanningProblem hut = new PlanningProblem().reset(0, Blackboard.ofAgent(workshop), null);

    static List<ReportLine> figures() throws RunnerException {
        JmhRun run = new JmhRun(PlanBenchmark.class);
        return List.of(
                ReportLine.ofTimeUnder("a plan of 10 steps among 100 tasks", run.clockSeconds("stages"), 100e-6),
                ReportLine.ofTimeUnder("the workshop's best plan", run.clockSeconds("workshop"), 0.02));
    }

    @Setup
    public void checkThePlans() {
        List<String> cheapest = IntStream.rangeClosed(1, STAGES + 1)
                .mapToObj(stage -> stage > STAGES ? "Goal" : "Way" + stage + "-1")
                .toList();
        stages();
        Plan plan = stagesPlanner.plan();
        List<String> steps = IntStream.range(0, plan.size())
                .mapToObj(node -> stages.tasks()[plan.task(node)].name())
                .toList();
        if (stages.tasks().length != 100 || !steps.equals(cheapest)) {
            throw new IllegalStateException("it is not the plan of ten steps among 100 tasks: " + steps);
        }
        if (workshop() != PlanResult.PLAN || workshopPlanner.cost() != 21 || !workshopPlanner.isOptimal()) {
            throw new IllegalStateException("the workshop's plan is not proved best at 21: " + workshopPlanner.cost());
        }
    }

    @Benchmark
    public PlanResult stages() {
        return stagesPlanner.solve(lastStage);
    }

    @Benchmark
    public PlanResult workshop() {
        return workshopPlanner.solve(hut);
    }

    private static CompiledDesign compile(String design) {
        return DesignLoader.parse(design).tables;
    }

    private static String design() {
        List<String> inputs = new ArrayList<>(
                List.of(PlanningDesigns.flag("tool"), "{'name': 'stage0', 'type': 'boolean', 'default': true}"));
        List<String> tasks =
                new ArrayList<>(List.of("{'name': 'Goal', 'score': {}, 'pre': [{'input': 'stage" + STAGES + "'}]}"));
        for (int stage = 1; stage <= STAGES; stage++) {
            inputs.add(PlanningDesigns.flag("stage" + stage));
            inputs.add(PlanningDesigns.flag("aside" + stage));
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
        return PlanningDesigns.json(inputs, tasks);
    }
}
