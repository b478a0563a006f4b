package dev.ponder.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.ponder.compile.DesignLoader;
import dev.ponder.plan.PlanResult;
import dev.ponder.plan.Planner;
import dev.ponder.plan.PlanningProblem;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledProfile;
import dev.ponder.score.Blackboard;
import dev.ponder.score.PickCandidates;
import java.util.List;
import java.util.Random;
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
 * Plans a meal for a worker who is one coin short: walk, fell a tree, walk, sell, walk, eat. It has two picks, formulas
 * in its conditions and effects, and a cost that depends on the distance.
 */
@State(Scope.Thread)
@Warmup(iterations = 10, time = 1)
@Measurement(iterations = 15, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class PickBenchmark {
    private static final List<String> INPUTS = List.of(
            "{'name': 'coins', 'type': 'number', 'max': 100, 'default': 1}",
            "{'name': 'logs', 'type': 'number', 'max': 20}",
            "{'name': 'fed', 'type': 'number'}",
            "{'name': 'at', 'type': 'vector', 'size': 2}",
            "{'name': 'target.at', 'type': 'vector', 'size': 2}",
            "{'name': 'target.price', 'type': 'number', 'max': 10, 'default': 2}",
            "{'name': 'target.reached', 'type': 'boolean', 'formula': 'distance(at, target.at) < 1'}");
    private static final List<String> TASKS = List.of(
            "{'name': 'Dine', 'targets': ['tavern'], 'score': {}, 'pre': ['target.reached', 'coins >= target.price'], 'effects': ['coins -= target.price', 'fed = 1']}",
            "{'name': 'Fell', 'pre': ['target.reached'], 'effects': ['logs += 1'], 'pick': {'targets': ['tree'], 'claim': true, 'score': {'of': [{'input': 'at', 'measure': 'distance', 'to': 'target.at', 'curve': {'type': 'decay', 'halfLife': 400}}]}}}",
            "{'name': 'Trade', 'pick': {'targets': ['shop']}, 'pre': ['target.reached', 'logs >= 1'], 'effects': ['logs -= 1', 'coins += 1']}",
            "{'name': 'Go', 'cost': '1 + distance(at, target.at) / 50', 'effects': ['at = target.at']}");

    private final CompiledDesign design = DesignLoader.parse(PlanningDesigns.json(INPUTS, TASKS)).tables;
    private final Planner planner = new Planner(design);
    private final PlanningProblem grove = mealAmong(2);
    private final PlanningProblem forest = mealAmong(200);
    private final PickCandidates candidates = new PickCandidates();

    static List<ReportLine> figures() throws RunnerException {
        JmhRun run = new JmhRun(PickBenchmark.class);
        double few = run.clockSeconds("twoTrees");
        return List.of(
                ReportLine.ofTimeUnder("a plan of 6 steps with picks and formulas, among 2 trees", few, 100e-6),
                ReportLine.ofTimes(
                        "among 200 trees, against twice that plus scoring them",
                        run.clockSeconds("twoHundredTrees"),
                        2 * few + run.clockSeconds("scoring"),
                        1));
    }

    @Setup
    public void checkThePlans() {
        for (PlanningProblem problem : List.of(grove, forest)) {
            planner.solve(problem);
            List<String> steps = IntStream.range(0, planner.plan().size())
                    .mapToObj(node -> design.tasks()[planner.plan().task(node)].name())
                    .toList();
            if (!steps.equals(List.of("Go", "Fell", "Go", "Trade", "Go", "Dine")) || !planner.isOptimal()) {
                throw new IllegalStateException("it is not the plan for a meal, proved best: " + steps);
            }
        }
    }

    @Benchmark
    public PlanResult twoTrees() {
        return planner.solve(grove);
    }

    @Benchmark
    public PlanResult twoHundredTrees() {
        return planner.solve(forest);
    }

    @Benchmark
    public int scoring() {
        return candidates
                .find(design.tasks()[1], CompiledProfile.NONE, forest.own(), forest.target)
                .size();
    }

    private PlanningProblem mealAmong(int trees) {
        Blackboard worker = Blackboard.ofAgent(design);
        Random random = new Random(1);
        add(worker, "far", "tree", 60, 0);
        add(worker, "near", "tree", -20, 10);
        for (int tree = 2; tree < trees; tree++) {
            add(worker, "tree" + tree, "tree", random.nextDouble(-100, 100), random.nextDouble(-100, 100));
        }
        add(worker, "shop", "shop", 0, 30);
        return new PlanningProblem().reset(0, worker, add(worker, "tavern", "tavern", 10, 30));
    }

    private Blackboard add(Blackboard worker, String id, String kind, double x, double y) {
        Blackboard target = worker.newTarget(design, id, kind);
        target.set(requireNonNull(design.input("target.at")), x, y);
        worker.add(target);
        return target;
    }
}
